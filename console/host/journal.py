"""What the computer told a cart, so that the past can be run again after its files have changed."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

T = TypeVar("T")


class AnswerJournal:
    def __init__(self) -> None:
        self.reads = 0  # answers that had anything in them
        self.answers: list[Any] | None = None  # a list, while someone takes them
        self.repeated: Iterator[Any] = iter(())  # given in place of the computer's

    def ask(self, question: Callable[[], T]) -> T:
        for answer in self.repeated:
            return answer  # type: ignore[no-any-return]
        answer = question()
        self.reads += answer != b""
        if self.answers is not None:
            self.answers.append(answer)
        return answer
