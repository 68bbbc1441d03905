"""A walk down a strategy's tree, an answer at a time."""

from collections.abc import Hashable, Sequence
from typing import Any

from wordgame import mastermind
from wordgame.errors import WordGameError
from wordgame.lexicon.spelling import clean_word
from wordgame.mastermind.strategy_tree import require_tree
from wordgame.prose import counted, excerpt, sentence
from wordgame.tables.masking import NOT_SHOWN, shown
from wordgame.widgets.base.arguments import require
from wordgame.widgets.base.bookmark import Bookmark
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.panel import Panel
from wordgame.widgets.base.state import State


class TreeWalk(Panel):
    """Shows the guess in one position, and lets the reader choose the answer that it gets."""

    _template = "tree_walk"

    def __init__(
        self, tree: mastermind.StrategyTree, *, answers: Sequence[Hashable] = (), **options: Any
    ) -> None:
        require_tree(tree)
        super().__init__(**options)
        self._tree, self._lexicon = tree, tree.lexicon
        self._go(answers)
        # A place is kept as a word that is still possible there, and the turns towards it.
        words = list(tree.words)
        self._hold(
            Bookmark(
                self._storage,
                type(self).__name__,
                repr((tree.name, tree.guess, len(words), tree.worst)),
                places=lambda: [range(len(words)), range(tree.worst)],
                place=lambda: [words.index(self.node.words[0]), len(self._answers)],
                return_to=lambda place: self._go(self._answers_to(words[place[0]])[: place[1]]),
            )
        )
        self._draw()

    @State
    def answers(self) -> tuple[Hashable, ...]:
        """The answers that lead from the opening guess to this position."""
        return self._answers

    @answers.setter
    def _set_answers(self, answers: Sequence[Hashable]) -> None:
        self._go(answers)

    @State
    def node(self) -> mastermind.StrategyTree:
        """The tree from this position on."""
        return self._nodes[-1]

    value = answers.alias()

    def _context(self) -> dict[str, Any]:
        node, lexicon = self.node, self._lexicon
        said = [shown(answer, lexicon) for answer in self._answers]
        return {
            "name": self._tree.name,
            "turns": list(zip(map(self._tiles, self._nodes), [*said, "?"], strict=True)),
            "branches": [
                (shown(answer, lexicon), len(branch.words))
                for answer, branch in node.branches.items()
                if not self._is_found
            ],
            "words": lexicon.listed(node.words),
            "total": len(node.words),
            "lexicon": lexicon,
        }

    def _do_branch(self, event: Event) -> None:
        answers = list(self.node.branches)
        self._go([*self._answers, answers[event.number(range(len(answers)))]])

    def _do_step(self, event: Event) -> None:
        self._go(self._answers[:-1] if event.choice(["back", "start"]) == "back" else ())

    def _do_follow(self, event: Event) -> None:
        word = clean_word(event.text("word"), len(self._tree.guess))
        name = "that word" if self._lexicon.is_unlisted(word) else word
        if word not in self._tree.turns:
            among = counted(len(self._tree.words), "hidden word")
            raise WordGameError(sentence(f"{name} is not among this tree's {among}."))
        self._go(self._answers_to(word))
        self._is_found = True
        self._screen.say(sentence(f"{name} is found on turn {len(self._nodes)}."))

    def _answers_to(self, word: str) -> list[Hashable]:
        return [answer for _, answer in self._tree.path(word)[:-1]]

    def _go(self, answers: Sequence[Hashable]) -> None:
        require(answers, list | tuple, "a list of answers")
        nodes, taken = [self._tree], []
        for given in answers:
            branches = nodes[-1].branches
            matches = [each for each in branches if each == given or str(each) == str(given)]
            if not matches:
                raise WordGameError(
                    f"No game goes on after {self._guess(nodes[-1])} gets {excerpt(given)} "
                    f"on turn {len(nodes)}."
                )
            taken.append(matches[0])
            nodes.append(branches[matches[0]])
        self._is_found = not nodes[-1].branches
        self._nodes: list[mastermind.StrategyTree] = nodes
        self._answers: tuple[Hashable, ...] = tuple(taken)
        self._screen.say(self._summary())

    def _summary(self) -> str:
        node, turn = self.node, len(self._nodes)
        guess = self._guess(node)
        if not node.branches:
            return f"Turn {turn}: one word fits, and the guess finds it: {guess}."
        chance = "could be right" if node.guess in node.words else "cannot be right"
        return (
            f"Turn {turn}: {counted(len(node.words), 'word fits', 'words fit')}. "
            f"The guess is {guess}, which {chance}. From here a game takes "
            f"{node.mean:.2f} guesses on average, and {node.worst} at worst."
        )

    def _guess(self, node: mastermind.StrategyTree) -> str:
        return "a word that is not shown" if self._lexicon.is_unlisted(node.guess) else node.guess

    def _tiles(self, node: mastermind.StrategyTree) -> tuple[str, str]:
        """The letters on a guess's tiles, and what a screen reader hears for them."""
        label = shown(node.guess, self._lexicon)
        return "?" * len(node.guess) if label == NOT_SHOWN else label, label
