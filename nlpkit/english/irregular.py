"""Model-written lists of the words that do not follow the rules of inflection."""


def _rows(text: str) -> list[list[str]]:
    return [row.split() for row in text.split(",")]


PLURALS = {row[0]: row[1] for row in _rows("""
    man men, woman women, child children, person people, foot feet, tooth teeth, goose geese, mouse mice, louse lice,
    ox oxen, die dice, knife knives, wife wives, life lives, leaf leaves, loaf loaves, half halves, calf calves,
    shelf shelves, wolf wolves, elf elves, self selves, thief thieves, scarf scarves, hoof hooves, dwarf dwarves,
    sheaf sheaves, wharf wharves, potato potatoes, tomato tomatoes, hero heroes, echo echoes, veto vetoes,
    torpedo torpedoes, volcano volcanoes, mosquito mosquitoes, tornado tornadoes, domino dominoes, mango mangoes,
    cargo cargoes, embargo embargoes, cactus cacti, fungus fungi, nucleus nuclei, radius radii, stimulus stimuli,
    alumnus alumni, analysis analyses, crisis crises, thesis theses, diagnosis diagnoses, oasis oases,
    hypothesis hypotheses, parenthesis parentheses, criterion criteria, phenomenon phenomena, bacterium bacteria,
    curriculum curricula, millennium millennia, larva larvae, alga algae, vertebra vertebrae, matrix matrices,
    vertex vertices, appendix appendices, quiz quizzes, stomach stomachs, monarch monarchs, epoch epochs,
    bus buses, gas gases, lens lenses, atlas atlases, canvas canvases, iris irises, virus viruses, bonus bonuses,
    campus campuses, circus circuses, walrus walruses, octopus octopuses, platypus platypuses, status statuses,
    hippopotamus hippopotamuses, rhinoceros rhinoceroses, genius geniuses, chorus choruses, ibis ibises,
    mantis mantises, thermos thermoses, alias aliases, bias biases, pelvis pelvises, crocus crocuses, lotus lotuses,
    menu menus, emu emus, gnu gnus, guru gurus, tutu tutus, taxi taxis, ski skis
""")}  # fmt: skip

UNCHANGED_NOUNS = frozenset("""
    sheep deer fish moose bison swine salmon trout cod tuna shrimp squid elk reindeer buffalo carp goldfish starfish
    jellyfish shellfish catfish swordfish series species aircraft spacecraft hovercraft offspring headquarters
    crossroads barracks
""".split())  # fmt: skip

PLURAL_ONLY = frozenset("""
    scissors pants trousers jeans shorts pajamas pliers tongs tweezers binoculars goggles sunglasses eyeglasses clothes
    cattle police shears tights leggings overalls slacks underpants panties headphones earphones earmuffs bagpipes
    thanks belongings outskirts
""".split())  # fmt: skip

SINGULAR_IN_S = frozenset("""
    news physics mathematics maths economics politics gymnastics athletics aerobics electronics ethics linguistics
    genetics measles mumps diabetes rabies billiards checkers chaos cosmos christmas mars texas molasses this his its
    yes was has is as always perhaps iris ibis pelvis penis axis trellis mantis cannabis chassis
""".split())  # fmt: skip

# Singulars whose plural looks as if it came from another ending: "cookies" is not from "cooky".
ENDS_IN_E = frozenset("""
    cookie movie brownie zombie calorie smoothie hoodie selfie prairie rookie hippie genie pixie collie magpie necktie
    bowtie goalie veggie auntie birdie beanie newbie budgie cutie sweetie freebie ache headache toothache stomachache
    backache earache mustache moustache niche cache quiche avalanche cliche brioche axe pickaxe mousse posse
""".split())  # fmt: skip

NOT_MEN = frozenset("human german roman shaman talisman caiman ottoman doberman walkman".split())
NOT_MAN = frozenset("specimen abdomen omen semen ramen regimen stamen amen acumen lumen".split())

# Base, past, participle.
VERBS = {base: (past, participle) for base, past, participle in _rows("""
    arise arose arisen, awake awoke awoken, be was been, bear bore borne, beat beat beaten, become became become,
    begin began begun, bend bent bent, bet bet bet, bid bid bid, bind bound bound, bite bit bitten, bleed bled bled,
    blow blew blown, break broke broken, breed bred bred, bring brought brought, broadcast broadcast broadcast,
    build built built, burst burst burst, buy bought bought, cast cast cast, catch caught caught, choose chose chosen,
    cling clung clung, come came come, cost cost cost, creep crept crept, cut cut cut, deal dealt dealt, dig dug dug,
    do did done, draw drew drawn, drink drank drunk, drive drove driven, eat ate eaten, fall fell fallen, feed fed fed,
    feel felt felt, fight fought fought, find found found, flee fled fled, fling flung flung, fly flew flown,
    forbid forbade forbidden, forecast forecast forecast, foresee foresaw foreseen, forget forgot forgotten,
    forgive forgave forgiven, freeze froze frozen, get got gotten, give gave given, go went gone, grind ground ground,
    grow grew grown, hang hung hung, have had had, hear heard heard, hide hid hidden, hit hit hit, hold held held,
    hurt hurt hurt, keep kept kept, kneel knelt knelt, know knew known, lay laid laid, lead led led, leave left left,
    lend lent lent, let let let, lie lay lain, light lit lit, lose lost lost, make made made, mean meant meant,
    meet met met, mislead misled misled, mistake mistook mistaken, misunderstand misunderstood misunderstood,
    outgrow outgrew outgrown, outrun outran outrun, overcome overcame overcome, overhear overheard overheard,
    oversleep overslept overslept, overtake overtook overtaken, pay paid paid, prove proved proven, put put put,
    quit quit quit, read read read, rebuild rebuilt rebuilt, redo redid redone, repay repaid repaid, reset reset reset,
    rewrite rewrote rewritten, rid rid rid, ride rode ridden, ring rang rung, rise rose risen, run ran run,
    say said said, see saw seen, seek sought sought, sell sold sold, send sent sent, set set set, sew sewed sewn,
    shake shook shaken, shed shed shed, shine shone shone, shoot shot shot, show showed shown, shrink shrank shrunk,
    shut shut shut, sing sang sung, sink sank sunk, sit sat sat, slay slew slain, sleep slept slept, slide slid slid,
    sling slung slung, slit slit slit, sow sowed sown, speak spoke spoken, speed sped sped, spend spent spent,
    spin spun spun, spit spat spat, split split split, spread spread spread, spring sprang sprung, stand stood stood,
    steal stole stolen, stick stuck stuck, sting stung stung, stink stank stunk, stride strode stridden,
    strike struck struck, string strung strung, strive strove striven, swear swore sworn, sweep swept swept,
    swell swelled swollen, swim swam swum, swing swung swung, take took taken, teach taught taught, tear tore torn,
    tell told told, think thought thought, throw threw thrown, thrust thrust thrust, tread trod trodden,
    undergo underwent undergone, understand understood understood, undertake undertook undertaken, undo undid undone,
    upset upset upset, wake woke woken, wear wore worn, weave wove woven, weep wept wept, win won won,
    wind wound wound, withdraw withdrew withdrawn, wring wrung wrung, write wrote written
""")}  # fmt: skip

MODALS = frozenset("can could may might must shall should will would ought".split())

# Longer verbs with the stress on the last syllable, which double its consonant.
DOUBLING = frozenset("""
    admit begin commit compel concur confer control defer deter emit equip excel expel forbid forget format incur infer
    kidnap occur omit outrun patrol permit prefer program propel quit quiz rebel recur refer regret repel reset squat
    submit transfer transmit unplug unwrap unzip upset debug
""".split())  # fmt: skip

# Positive, comparative, superlative.
DEGREES = {positive: (more, most) for positive, more, most in _rows("""
    good better best, bad worse worst, far farther farthest, little smaller smallest, many more most, much more most,
    well better best, shy shyer shyest
""")}  # fmt: skip

# Longer adjectives that take -er, and short ones that do not.
TAKES_ER = frozenset("clever gentle humble narrow noble polite quiet shallow simple subtle mellow cruel".split())
TAKES_MORE = frozenset("fun real right wrong bored tired scared ill fake dead".split())
