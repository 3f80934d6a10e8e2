"""One line of the doctor's report."""

from dataclasses import dataclass
from enum import StrEnum


class Verdict(StrEnum):
    """As it is printed, in letters that every terminal has."""

    OK = "ok"
    NOTE = "note"
    FAILED = "FAIL"


@dataclass(frozen=True, slots=True)
class Finding:
    """What was found about one subject, and what to do about it."""

    verdict: Verdict
    subject: str
    text: str
    cure: str = ""

    def __str__(self) -> str:
        line = f"{self.verdict:<5} {self.subject}: {self.text}"
        return f"{line}\n      {self.cure}" if self.cure else line


def ok(subject: str, text: str) -> Finding:
    return Finding(Verdict.OK, subject, text)


def note(subject: str, text: str, advice: str = "") -> Finding:
    return Finding(Verdict.NOTE, subject, text, advice)


def failed(subject: str, text: str, cure: str) -> Finding:
    return Finding(Verdict.FAILED, subject, text, cure)
