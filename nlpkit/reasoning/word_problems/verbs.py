"""Model-written classes of verbs, by what they do to a stock of things."""

from nlpkit.english.word_lists import word_set

HOLDING = word_set("have be own contain hold keep remain start begin end end_up start_out carry weigh measure left sit")
GAINING = word_set(
    """get receive find pick pick_up collect win earn catch make bake cook grow gather gain harvest save save_up acquire
    obtain inherit order adopt produce build increase rise score buy purchase borrow take steal grab"""
)
TAKING = word_set("take take_away take_out borrow steal grab")  # with no source named, from whoever had some
BUYING = word_set("buy purchase order")
GIVING = word_set(
    "give give_away give_out lend sell donate send pay hand hand_out share offer pass return mail deliver"
)
USING_UP = word_set(
    """lose spend eat eat_up use use_up drink break drop throw throw_away throw_out cut cut_down cut_off remove consume
    burn pop spill waste delete discard destroy misplace smash crack saw saw_off serve pour_out withdraw decrease"""
)
ADDING = word_set("put put_in place add plant bring pour stack deposit load store insert install")
# What the things themselves do.
ARRIVING = word_set("come come_in come_along join arrive land enter board get_on get_in hatch show_up fly_in move_in")
LEAVING = word_set(
    """leave die escape disappear vanish melt pop burst break leak leak_out spill evaporate get_off get_out fall_off
    fall_out fall go_home go_away go_out move_away run_away run_off fly_away fly_off swim_away hop_away walk_away
    drive_away float_away blow_away roll_away quit"""
)
LOSING = GIVING | USING_UP | word_set("take_away take_out")
CHANGING = GAINING | LOSING | ADDING | ARRIVING | LEAVING
PARTICLES = word_set("up away out off down on in home along")
WISHING = word_set("want plan hope wish need intend try decide promise could might may")
SPENDING = BUYING | word_set("spend pay cost")
