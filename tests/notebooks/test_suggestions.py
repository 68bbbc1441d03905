"""Whatever a notebook invites its reader to try is tried here, in the notebook's own cells."""

import re
from collections import defaultdict
from itertools import combinations
from pathlib import Path
from random import Random

import pytest
from helpers.reader import Reader, cells_of
from helpers.tab import Tab
from helpers.workbooks import PAGES
from matplotlib import pyplot

from wordgame import TooLargeError, anagram, mastermind, teaching, widgets

INVITATION = re.compile(
    r"(^|^Or |^Then |[:;] )(try|change|slide|add|move|switch|give|run|ask|can you)\b"
    r"|, change |run this cell again",
    re.IGNORECASE,
)
# Sentences that only sound like something to run.
NOT_TO_RUN = {
    "anagram-puzzle": ["Can you find the word by method?"],
    "anagram-sets": ["Give each word its sorted letters"],
    "perfect-play": ["Add up the floors"],
    "spelling-board": ["Can you spell this week's words?"],
    "teachers-desk": ["Ask for each step", "Ask for a reason"],
    "word-mastermind": ["Can you find a hidden word"],
    "your-own-strategy": ["Ask about the usual ones", "finds the plan that none can beat"],
}
TRIED = defaultdict(list)


def tries(name, *quotes):
    """The test tries each suggestion that holds one of the quotes, as that page's reader."""
    TRIED[name] += quotes
    return pytest.mark.parametrize("reader", [name], indirect=True)


@pytest.fixture
def reader(request, monkeypatch):
    def show():
        pyplot.gcf().canvas.draw()
        pyplot.close("all")

    monkeypatch.setattr(pyplot, "show", show)
    return Reader(request.param)


def suggestions(prose):
    for line in prose.splitlines():
        for sentence in re.split(r"(?<=[.?!])\s+", line):
            if "Try next" in line or INVITATION.search(sentence):
                yield sentence


@pytest.mark.parametrize("name", [page.name for page in PAGES])
def test_every_suggestion_has_a_trial_and_every_trial_a_suggestion(name):
    prose = "\n".join(cell.source for cell in cells_of(name, "markdown"))
    quotes = TRIED[name] + NOT_TO_RUN.get(name, [])
    assert [each for each in suggestions(prose) if not any(quote in each for quote in quotes)] == []
    assert [quote for quote in quotes if quote not in prose] == []


def test_a_new_suggestion_is_noticed():
    prose = "It is so. Change the seed.\n\n**Try next.** Bake a cake. Eat it."
    assert [*suggestions(prose)] == ["Change the seed.", "**Try next.** Bake a cake.", "Eat it."]


def slid(function, capsys, **others):
    """What an `interact` prints, at each position of its slider."""
    (slider,) = (control for control in function.widget.children if hasattr(control, "max"))
    capsys.readouterr()
    for value in range(slider.min, slider.max + 1):
        function(**{slider.description: value}, **others)
        yield capsys.readouterr().out


def folded_solution(name):
    prose = "".join(cell.source for cell in cells_of(name, "markdown"))
    return re.search("```python(.*?)```", prose, re.S)[1]


def used(steps, rule):
    return sum(caption.startswith(f"{rule}.") for caption, _ in steps)


# Pencil logic


@tries("pencil-logic", "Give the solver Bonnie's clues", "`ours.compare(goal)`")
def test_the_solver_misses_one_cell_of_bonnies_and_says_so(reader):
    reader.edit("words[0]", "words[1]").run_down_to("mastermind.grade")
    assert "135 of the 136 cells that Bonnie's clues force" in repr(reader.run("def forced"))
    assert reader.type("ours.compare(goal)").to_numpy().tolist() == [["?", "no"]]


@tries(
    "pencil-logic",
    "add the unsound `placed_once`",
    "change the clues or the marks",
    "Take some away with `without`",
    "Solve a [new puzzle]",
)
def test_changing_the_solver(reader, lexicon):
    reader.run_down_to("mastermind.grade")
    assert reader["ours"].equals(reader["goal"])
    fewer = reader.type('mastermind.explain(puzzle, without=["Counted twice"])')
    assert fewer[-1].pattern == reader["proofs"]["All the rules"][-1].pattern

    assert "so B and L are out" in Tab(reader.run_with("(2, 0))]", "(0, 0))]"), {}).text
    assert "Nothing follows" in Tab(reader.run_with('"ABCD", yes=[("B", 1)])', '"ABCD")'), {}).text

    # The first of these has a guess that repeats a letter.
    for puzzle in (mastermind.make_puzzle("easy", lexicon, Random(seed)) for seed in (2, 3)):
        _, grid = reader["solve"](puzzle.clues, [*reader["direct"], reader["suppose"]])[-1]
        (answer,) = mastermind.candidates(puzzle.clues, lexicon)
        marks = {cell: mark for cell, mark in reader["cells_of"](grid).items() if mark != "?"}
        assert marks == {cell: reader["truth"](answer, cell) for cell in marks}
    assert len(marks) > grid.size * 0.8

    reader.run("def placed_once")
    before = used(reader["solved"], "Suppose")
    reader.run_with("[*easy, compare]", "[*easy, compare, placed_once]")
    reader.run("solved = ")
    assert (before, used(reader["solved"], "Suppose")) == (5, 2)


@tries("pencil-logic")
def test_every_mark_has_its_reason_and_comparing_gets_its_turn(reader):
    reader.run_down_to("solved = ")
    assert len(reader.type("solve(harder, easy)")) == 1
    harder = reader.type("solve(harder, direct)")
    assert harder[1][0].startswith("Compare. BRAIN 4-4 needs 4 more shared, and BRICK 2-1 needs 2.")
    assert reader["marked"](harder[-1][1]) == reader["blank"].size
    for caption, _ in reader["solved"][1:]:
        assert len(caption.split()) > 7
        if caption.startswith("Suppose"):
            assert re.match(r"Suppose\. Say that . is .*Then .*[A-Z]{5} \d-\d .* So . is ", caption)
    reader.type(folded_solution("pencil-logic"))
    assert teaching.check_rule(reader["shared_means_placed"]).right


# Perfect play


@tries("perfect-play", "Change `CLUE`", "a rule of your own")
def test_another_list_and_another_rule(reader):
    reader.run("CLUE = ", "def floor", "def least_under")
    assert reader["totals"] == {"Minimax": 41, "Most bits": 41, "Perfect": 39}
    assert "**ELITE SPITE WHITE** costs 6, though its floor is 5" in reader.run("def account").data
    assert list(reader["by_rule"].values()) == [134, 116, 115, 104]
    own = reader.type("least_under(lambda guess, hidden: mastermind.assess(guess, hidden).placed)")
    assert own > reader["by_rule"]["Ours"]

    reader.edit('("QUIET", "3-1")', '("DOUBT", "3-2")').run_down_to("proof = ")
    assert (
        reader["totals"]["Minimax"] > reader["totals"]["Most bits"] == reader["totals"]["Perfect"]
    )


@tries("perfect-play", "another opener, such as TRACE", "add `most_turns=4`", "fewer `colours`")
def test_the_real_search(reader, capsys):
    assert "is 3,545 guesses" in reader.run("CLUE = ", "proof = ").data
    reader.run_with('opener="SLATE"', 'opener="TRACE"')
    assert int(re.search(r"TRACE takes 3,(\d+)", capsys.readouterr().out)[1]) > 545
    reader.run_with('opener="SLATE"', 'opener="SLATE", most_turns=4')
    assert "No strategy that opens SLATE finds all 871 words" in capsys.readouterr().out
    assert 4**4 < reader.run_with("colours=6", "colours=4") < 5_625
    assert 360 < reader.run_with("repeats=True", "repeats=False") < 5_625


@tries("perfect-play")
def test_a_search_that_was_not_made_proves_nothing(reader):
    reader.run("CLUE = ", "proof = ", "def can_finish")
    assert reader.type("can_finish([(opener, largest)], 4)")
    with pytest.raises(TooLargeError):
        reader.type("can_finish([], 5)")


@tries("perfect-play", "open the review")
def test_a_review_sets_a_game_beside_perfect_play(reader):
    tab = Tab(widgets.MastermindGame("solo", rng=Random(3)), {})
    for guess in ("slate", "round", tab.panel.game.hidden):
        tab.do("enter", entry=guess)
    assert tab.do("review").table("beside perfect play")


# The other lessons


@tries(
    "bonnie-and-clyde",
    "Move it, and run",
    "Switch clues off",
    "with fewer clues?",
    "fall faster?",
    "try your own",
)
def test_bonnie_and_clyde(reader):
    mixer = reader.run_down_to("ClueMixer")
    reader["slider"].value = 2
    assert reader.run("len(walk.candidates)") == 893

    def left(order):
        mixer.order = order
        return list(mixer.table.remaining)

    assert left((6, 5, 4, 3, 2, 1, 0))[0] < left(tuple(range(7)))[0]
    assert any(left(order)[-1] == 1 for order in combinations(range(7), 6))
    proof = reader.run_with('("CRUMB", "1-0")', '("SALTY", "4-0")')
    assert "BLAST" in proof.look_up(reader["lexicon"]).words


@tries("bonnie-and-clyde", "bring a puzzle from a real listing")
def test_a_listing_is_solved_on_the_page_for_ones_own_puzzle(reader):
    editor = Reader("your-own-puzzle").run("PuzzleEditor")
    listing = (Path(__file__).parents[1] / "cases/listing.txt").read_text("utf-8")
    Tab(editor, {}).do("solve", clues=listing)
    assert [len(word.clues) for word in editor.puzzle.words] == [7, 7]


@tries("best-guess", "Slide to bring in", "your favourite opener", "Ask a strategy")
def test_the_best_guess(reader, capsys):
    split = reader.run("GuessSplit")
    split.guess, split.rival = "AUDIO", "STARE"
    assert re.search("AUDIO.*STARE", Tab(split, {}).text, re.S)
    reader.run("def groups", "Counter(mastermind", "sizes = {", 'split["chance"] =', "import log2")
    reader.run("def bits", "def measure")
    assert len(set(slid(reader["measure"], capsys))) == 4
    moves = {reader.run_with('="minimax"', f'="{name}"') for name in ("simple", "entropy", "best")}
    assert len(moves) > 1


@tries("best-guess", "Race a plan of your own")
def test_a_plan_of_ones_own_can_be_raced(reader):
    reader = Reader("your-own-strategy")
    reader.run("def first_fit")
    race = reader.type(
        "widgets.StrategyRace([first_fit, lambda words, _: words[-1]], pool='common')"
    )
    assert list(Tab(race, {}).do("race").panel.table["words"]) == [871, 871]


@tries(
    "your-own-strategy",
    "Add your `strategy` to `plans`",
    'Give the race `opener="STARE"`',
    "write a plan of your own and race it",
)
def test_the_race_takes_more_plans_and_an_opener(reader):
    reader.run("def first_fit", "def usual_letters")
    reader.type(folded_solution("your-own-strategy"))
    # They take the places of the two slowest plans.
    reader.edit('"Most bits": most_bits', '"Mine": strategy')
    reader.edit('"Probe": probe', '"Built in": "entropy"')
    tab = Tab(reader.run_with("predict=True", 'predict=True, opener="STARE"'), {}).do("reveal")
    assert {"Mine", "Built in"} < set(tab.panel.table["strategy"])
    assert "Every game opens with STARE" in tab.text


@tries(
    "your-own-strategy", "try `length=5`", "Follow one of the hardest", "would tell them all apart"
)
def test_the_hardest_words_and_longer_ones(reader, capsys, lexicon):
    walk = reader.run("def first_fit", "TreeWalk")
    tree = reader["tree"]
    path = tree.path(max(tree.turns, key=tree.turns.get))
    walk.answers = [answer for _, answer in path[:-3]]
    best = mastermind.rank_guesses(path[:-3], lexicon, pool="common")[0]
    assert len(walk.node.words) >= 3
    assert best.worst == 1

    reader.run_with("length=4", "length=5")
    first, best_known = map(float, re.findall(r"([\d.]+) against", capsys.readouterr().out))
    assert best_known < first


@tries("anagram-sets", "Slide to find out", "your own name", "Then see how the boards hide")
def test_anagram_sets(reader, capsys):
    lookup = reader.run_down_to("SetLookup")
    reader.run("def with_sizes", "def meeting_chance", "def chances")
    first, *_, last = (re.findall(r"(\d+)%", out) for out in slid(reader["chances"], capsys))
    assert max(map(int, first)) < 50 < min(map(int, last))

    tab = Tab(lookup, storage := {})
    names = {
        "Ann": "ANON",
        "Christopher": "PITCHERS",
        "Mary-Jane O'Neil": "MANNERLY",
        "Zoë": "ZERO",
    }
    for name, word in names.items():
        assert "words have 4 to 8 letters" in tab.do("look_up", letters=name).said
        assert "you can spell" in tab.text
        assert word in "".join(tab.text.split())
    assert "at most 100 letters" in tab.do("look_up", letters="a" * 101).said
    Tab(reader["words"], storage).do("paste", list="σώμα\nτιμη\nμητι\nκαλος")
    assert "spell two listed words" in tab.do("look_up", letters="ιμητ").said


@tries(
    "fair-shuffles",
    "Change the seed",
    "Try ten, and then ten thousand",
    "Slide, and watch the gap",
    "Try a longer word",
    "Try SASSY, and then SENSE",
    "Slide to bring the answers",
)
def test_fair_shuffles(reader, capsys):
    shuffles = reader.run_down_to("WordShuffles")

    def gap(trials):
        tally = reader.run_with("Random(1), 1_000", f"Random(2), {trials}")
        return (tally["% exact"] - tally["% shuffled"]).abs().max()

    assert gap(10_000) < gap(10) / 5
    for trials in reader["slider"].options:
        reader["slider"].value = trials
        assert f"These {trials:,} shuffles" in Tab(reader["experiment"], {}).said
    means = reader.run_with('"CAT"', '"COMPUTER", "SASSY"')
    assert means["SASSY"] > means["COMPUTER"] == pytest.approx(1)
    tab = Tab(shuffles, {})
    assert "6 of the 20 arrangements are fair" in tab.do("compare", word="sassy").said
    assert "No board ever deals" in tab.do("compare", word="sense").said
    counts = [int(out.split()[0]) for out in slid(reader["fair_orders"], capsys)]
    assert counts == sorted(counts, reverse=True)


@tries("fair-shuffles", "a word besides SENSE", "catch a giveaway")
def test_some_words_have_no_fair_order_and_no_board_gives_one_away(reader, lexicon):
    reader.run("import anagram", "strict=True", "def is_fair")
    tab = Tab(widgets.WordShuffles(), {})
    assert "No board ever deals" in tab.do("compare", word="epee").said
    for seed in range(20):
        board = anagram.Board.new("five", lexicon, Random(seed))
        assert reader["is_fair"](board.tray, board.round.answers)


# The games' pages


@tries(
    "word-mastermind",
    "Try SALTY over SASSY",
    'run `pairing.guess = "LOYAL"`',
    "Add one of your own",
    "Play a few turns there",
    'try "common"',
    "make Player 1 win",
)
def test_word_mastermind(reader):
    pairing = reader.run_down_to("widgets.Pairing")
    reader.type('pairing.guess = "LOYAL"')
    tab = Tab(pairing, {})
    assert "LOYAL against HELLO is 3-0" in tab.said
    pairing.guess, pairing.hidden = "SALTY", "SASSY"
    assert "SALTY against SASSY is 3-3" in tab.said
    pairing.guess, pairing.hidden = "MAMMA", "MADAM"
    assert "MAMMA against MADAM is 4-2" in tab.said

    reader.run("pd.crosstab", "def plot_answers")
    reader.run_with('"AUDIO"', '"QUILT"')
    reader["plot_answers"]("QUILT")
    Tab(reader["game"], {}).do("enter", entry="quilt")
    assert list(reader.run_with('pool="familiar"', 'pool="common"').guess) == ["QUILT"]
    assert reader.run_with('.guess("SALTY")', '.guess("FANGS")').outcome.winner == 0


@tries("anagram-game", "Try `skip`, `shuffle` and `hint`")
def test_a_boards_moves(reader):
    board = reader.run("Board.new")
    assert reader.type("board.hint()").hints == 1
    assert reader.type("board.shuffle(Random())").tray != board.tray
    assert reader.type("board.skip(Random())").round != board.round


@tries("word-scramble", "Change the seed, or the board")
def test_another_deal(reader):
    assert reader.run_with("Random(3)", "Random(4)") != reader.run("anagram.deal")
    assert set(map(len, reader.run_with('deal("mixed"', 'deal("five"'))) == {5}


@tries("new-puzzles", "Change the level or the seed")
@pytest.mark.parametrize("level", ["easy", "hard"])
def test_another_puzzle_has_no_clue_to_spare(reader, level):
    reader.edit("Random(1)", "Random(2)").run_with('make_puzzle("medium"', f'make_puzzle("{level}"')
    assert reader.run("puzzle.clues[1:]") > 1


@tries("spelling-board", "Change the words")
def test_another_spelling_list(reader):
    words, _ = reader.run_with("owl: a bird", "moth: an insect")
    assert "moth" in words
    assert "Round 1 of 3" in Tab(reader.run("widgets.SpellingBoard()", "help="), {}).text


@tries("your-own-puzzle", "Give the letters' values")
def test_a_formula_alone(reader):
    tab = Tab(reader.run("PuzzleEditor", "FormulaSolver"), {})
    for key in ("B=1 C=2 L=3 S=4", "BLAST SASSY"):
        tab.do("locate", formula="N 42 1B.CLS W 071 00.000", key=key)
        assert "11.234" in str(tab.panel.location)
