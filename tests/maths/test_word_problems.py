import nlpkit


def test_gain_and_loss(answers):
    answers("""
        I had 5 apples and I ate 2. How many apples do I have? => 3
        I have three pens. I buy two more. How many pens do I have now? => 5
        Priya has 12 stickers. She gives 4 to Omar and 3 to Lena. How many stickers does she have left? => 5
        Omar has 4 coins. Lena has 9 coins. Lena gives Omar 2 coins. How many coins does Omar have? => 6
        Omar has 4 coins. Lena has 9 coins. Lena gives Omar 2 coins. How many coins does Lena have? => 7
        Ben had 10 grapes and 6 plums. His sister ate 3 grapes. How many grapes does Ben have now? => 7
        There are 9 ducks on a pond. 4 fly away. How many ducks are left? => 5
        There were 14 people on the bus. 5 more got on. How many people are on the bus now? => 19
        Nina had $20. She bought a hat for $7.50. How much money does she have left? => 12.5
        I have 6 eggs. I drop an egg. How many eggs do I have? => 5
        If I have 8 cookies and eat 3, how many are left? => 5
    """)


def test_the_start_or_the_change_may_be_asked(answers):
    answers("""
        Leo had 30 cards. He lost some. Now he has 18 cards. How many cards did he lose? => 12
        Mia had some beads. She found 6 beads. She now has 15 beads. How many beads did she have at first? => 9
        Carl has some keys. Ben gave him 2 keys. Now he has 9 keys. How many keys did he have at first? => 7
        Zoe had 7 shells. Max gave her some more. Now Zoe has 11 shells. How many shells did Max give her? => 4
    """)


def test_totals_parts_and_differences(answers):
    answers("""
        Ava read 4 books and Noah read 7 books. How many books did they read in all? => 11
        I have 3 red pens, 2 blue pens and 4 pencils. How many pens do I have? => 5
        Kim walked 2.5 miles on Monday and 4 miles on Friday. How far did she walk altogether? => 6.5
        I have 2 dogs and 3 cats. How many animals do I have in total? => 5
        A jar holds 40 sweets. 15 are mints and the rest are toffees. How many sweets are toffees? => 25
        Sam has 15 marbles. Ivy has 9 marbles. How many more marbles does Sam have than Ivy? => 6
        Ann has 8 hats. Joe has 3 fewer hats than Ann. How many hats does Joe have? => 5
        Ann has 8 hats. She has 3 more hats than Joe. How many hats does Joe have? => 5
    """)


def test_groups_and_sharing(answers):
    answers("""
        There are 4 boxes. Each box holds 6 eggs. How many eggs are there? => 24
        I buy 3 tickets for $8 each. How much do I pay? => 24
        Eve shares 20 sweets among 5 friends. How many sweets does each friend get? => 4
        A baker has 36 rolls. He puts 6 rolls in each bag. How many bags does he fill? => 6
        A car goes 50 miles per hour. How far does it go in 3 hours? => 150
        Tom has 4 stamps. Sue has 3 times as many stamps as Tom. How many stamps does Sue have? => 12
    """)


def test_a_story_over_several_turns(answers):
    answers("""
        I have 5 apples. // nice weather // I eat 2. // How many apples do I have? => 3
        I have 5 apples. // I eat 2. // How many apples do I have? // I buy 4 more. // How many apples do I have? => 7
        I have 5 apples. // I eat 2. // I have 9 apples. // I eat 1. // How many apples do I have? => 8
        I have 5 apples. // I ate some of them. // How many apples do I have? => ~ can't work
        I had 5 apples and I ate 2. How many apples do I have? // double it => 6
    """)


def test_what_is_unclear_is_declined(answers):
    answers("""
        I have 5 apples. I eat 9. How many apples do I have? => ~ can't work
        I have 8 pies. I eat a third of them. How many pies do I have left? => ~ can't work
        I have 8 pies. I want to eat 2. How many pies do I have left? => ~ can't work
        I have 8 pies. I did not eat 2. How many pies do I have left? => ~ can't work
        There are 8 seats in a row. I see 5 rows of seats. How many seats are there? => -
        Al has 9 pens and has used 4 of them. Bo has 2 pens. How many pens do they have together? => ~ can't work
        Ed spent $3 on tea and $4 on cake. He paid with a 10 dollar bill. How much did he spend in all? => ~ can't work
        Kay ran 6 miles in one hour. How far can she run in 3 hours? => -
        6 frogs are croaking. 2 more frogs start to croak. How many frogs are croaking? => ~ can't work
        I have 5 pens and 4 hats. I lose 2. How many pens do I have? => ~ can't work
        Ed slept 2 hours and then 30 minutes. How many minutes did he sleep in all? => ~ can't work
        Jo reads 5 pages a day. How many pages does she read in 2 weeks? => ~ can't work
        I have 2 dogs and 3 hens. How many legs do they have in total? => ~ can't work
        Eve shares 22 sweets among 5 friends. How many sweets does each friend get? => ~ can't work
    """)


def test_recall_is_left_to_the_facts(answers):
    answers("""
        I have 2 cats and 3 dogs. How many dogs do I have? => -
        I have 2 kids. // How many kids do I have? => -
        I have 2 kids. // I have 3 kids. // How many kids do I have? => -
        I had 5 apples and I ate 2. How many apples did I eat? => -
        how many legs does a spider have => -
    """)


def test_the_reply_names_the_unit_and_the_trace_shows_the_sum(bot):
    reply = bot.reply("Nina had $20. She spent $7.50. How much does she have left?")
    assert reply.text == "That makes $12.50."
    assert ("fact", "20 - 7.5 = 12.5") in reply.trace
    assert bot.reply("I cycle 12 miles an hour. How far do I go in 2 hours?").text == "That makes 24 miles."


def test_multiples_and_shares(answers):
    answers("""
        Tom has 4 pens. Ann has twice as many. How many pens does Ann have? => 8
        Ben has 12 stickers. Ben has twice as many stickers as Lucy. How many stickers does Lucy have? => 6
        I had 20 sweets and I ate half. How many sweets do I have? => 10
        I had 20 sweets and I ate a quarter of them. How many sweets did I eat? => 5
        Sam had 10 balloons and 3 popped. How many balloons does Sam have? => 7
        I had 10 carrots and I cooked 4. How many carrots do I have? => ~ can't work
    """)


def test_a_count_that_has_left_the_history_is_not_guessed():
    bot = nlpkit.Bot([])
    for said in ["I have 5 apples.", *["hello"] * 22, "I bought 3 apples.", "I ate 1 apple."]:
        bot.reply(said)
    assert bot.reply("How many apples do I have?").answer is None


def test_a_remembered_number_is_no_part_of_a_sum():
    bot = nlpkit.Bot([])
    for said in ["My room number is 412.", "When two guests arrive, it adds noise."]:
        bot.reply(said)
    assert bot.reply("What is my room number?").answer == "412"
