"""England's Year 2 common exception words and Year 3/4 statutory list, and Dolch's grade 2."""


def _words(text):
    return text.split()


YEAR_2 = _words("""
    door floor poor because find kind mind behind child children wild climb most only both old
    cold gold hold told every everybody even great break steak pretty beautiful after fast last
    past father class grass pass plant path bath hour move prove improve sure sugar eye could
    should would who whole any many clothes busy people water again half money Mr Mrs parents
    Christmas
""")
DOLCH_2 = _words("""
    always around because been before best both buy call cold does don't fast first five found
    gave goes green its made many off or pull read right sing sit sleep tell their these those
    upon us use very wash which why wish work would write your
""")
YEAR_3_4 = _words("""
    accident accidentally actual actually address answer appear arrive believe bicycle breath
    breathe build busy business calendar caught centre century certain circle complete consider
    continue decide describe different difficult disappear early earth eight eighth enough
    exercise experience experiment extreme famous favourite February forward forwards fruit
    grammar group guard guide heard heart height history imagine increase important interest
    island knowledge learn length library material medicine mention minute natural naughty
    notice occasion occasionally often opposite ordinary particular peculiar perhaps popular
    position possess possession possible potatoes pressure probably promise purpose quarter
    question recent regular reign remember sentence separate special straight strange strength
    suppose surprise therefore though although thought through various weight woman women
""")
