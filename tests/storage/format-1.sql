BEGIN TRANSACTION;
CREATE TABLE nlpkit_bot (
	version BIGINT NOT NULL, 
	PRIMARY KEY (version)
);
INSERT INTO "nlpkit_bot" VALUES(2701417235643315984);
CREATE TABLE nlpkit_facts (
	user_id VARCHAR(255) NOT NULL, 
	"key" TEXT NOT NULL, 
	position BIGINT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (user_id, "key")
)
 WITHOUT ROWID

;
INSERT INTO "nlpkit_facts" VALUES('ada','1',1799067479978346972,'{"subject":{"text":"I","head":"i","sort":"pronoun"},"verb":"name","roles":[["object",{"text":"Ada","head":"ada","sort":"name"}]],"statement":1,"turn":1,"told":"2025-03-12T14:30"}');
INSERT INTO "nlpkit_facts" VALUES('ada','2',1799067480006343382,'{"subject":{"text":"I","head":"i","sort":"pronoun"},"verb":"live","roles":[["in",{"text":"York","head":"york","sort":"name"}]],"statement":2,"turn":2,"told":"2025-03-12T14:30"}');
INSERT INTO "nlpkit_facts" VALUES('ada','3',1799067480006343384,'{"subject":{"text":"my dog","head":"dog","owner":{"text":"I","head":"i","sort":"pronoun"},"determiner":"a"},"verb":"name","roles":[["object",{"text":"Rex","head":"rex","sort":"name"}]],"statement":2,"turn":2,"told":"2025-03-12T14:30"}');
INSERT INTO "nlpkit_facts" VALUES('ada','4',1799067480006343386,'{"subject":{"text":"I","head":"i","sort":"pronoun"},"verb":"have","roles":[["object",{"text":"a dog","head":"dog","owner":{"text":"I","head":"i","sort":"pronoun"},"determiner":"a"}]],"statement":2,"turn":2,"told":"2025-03-12T14:30"}');
INSERT INTO "nlpkit_facts" VALUES('ada','5',1799067480013177585,'{"subject":{"text":"Tom","head":"tom","sort":"name"},"verb":"be","roles":[["quality",{"text":"older","head":"old","sort":"quality","determiner":"more"}],["than",{"text":"Sue","head":"sue","sort":"name"}]],"statement":5,"turn":3,"told":"2025-03-12T14:30"}');
INSERT INTO "nlpkit_facts" VALUES('ada','6',1799067480015318962,'{"subject":{"text":"I","head":"i","sort":"pronoun"},"verb":"love","roles":[["object",{"text":"waffles","head":"waffle","plural":true}]],"statement":6,"turn":4,"told":"2025-03-12T14:30"}');
INSERT INTO "nlpkit_facts" VALUES('ada','next',1799067479978346973,'[7]');
CREATE TABLE nlpkit_format (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT nlpkit_format_pkc PRIMARY KEY (version_num)
);
INSERT INTO "nlpkit_format" VALUES('1');
CREATE TABLE nlpkit_shared (
	"key" TEXT NOT NULL, 
	position BIGINT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "nlpkit_shared" VALUES('self/visits',1799067479977478345,'1');
CREATE TABLE nlpkit_turns (
	user_id VARCHAR(255) NOT NULL, 
	number INTEGER NOT NULL, 
	said TEXT NOT NULL, 
	replied TEXT NOT NULL, 
	source TEXT NOT NULL, 
	time TEXT NOT NULL, 
	PRIMARY KEY (user_id, number)
)
 WITHOUT ROWID

;
INSERT INTO "nlpkit_turns" VALUES('ada',1,'My name is Ada.','I don''t know how to answer that.','fallback','2025-03-12T14:30:00');
INSERT INTO "nlpkit_turns" VALUES('ada',2,'I live in York and I have a dog called Rex.','I don''t know how to answer that.','fallback','2025-03-12T14:30:00');
INSERT INTO "nlpkit_turns" VALUES('ada',3,'Tom is older than Sue.','I don''t know how to answer that.','fallback','2025-03-12T14:30:00');
INSERT INTO "nlpkit_turns" VALUES('ada',4,'I love waffles','Noted.','<text>:3','2025-03-12T14:30:00');
INSERT INTO "nlpkit_turns" VALUES('ada',5,'What is 6 times 7?','6 * 7 is 42.','reasoner:arithmetic','2025-03-12T14:30:00');
CREATE TABLE nlpkit_users (
	id VARCHAR(255) NOT NULL, 
	version BIGINT NOT NULL, 
	state TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "nlpkit_users" VALUES('ada',4029829841957557848,'[{"name":"Ada","mood":"glad"},{"first met":1741789800.0,"agreed name":"Ada","memories":{"likes":["waffles"]}},{"talk":{"begun":"da2ab761","first turn":0,"learned":3},"referents":[[4,false,[{"text":"waffles","head":"waffle","plural":true}]],[3,false,[{"text":"Tom","head":"tom","sort":"name"}]],[3,false,[{"text":"Sue","head":"sue","sort":"name"}]],[2,false,[{"text":"Rex","head":"rex","sort":"name"}]],[2,false,[{"text":"my dog","head":"dog","owner":{"text":"I","head":"i","sort":"pronoun"},"determiner":"a"}]],[2,true,[{"text":"York","head":"york","sort":"name"}]]],"opening":["2025-03-12T14:30:00",0,"My name is Ada.","I don''t know how to answer that.","What is 6 times 7?"],"last result":["42",true,4]}]');
COMMIT;
