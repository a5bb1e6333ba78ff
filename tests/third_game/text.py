"""Its lesson, and how it reads in a terminal."""

from kemonoke.adapters.renderer import Renderer
from kemonoke.core.lesson import LEARNER, Lesson, LessonStep
from kemonoke.core.localized import Localized

LESSON = Lesson(
    {"sticks": 2},
    (LessonStep(LEARNER, "take 2", Localized("2本とろう", "Take both")),),
    Localized("おしまい", "That is all"),
)


class SticksRenderer(Renderer):
    def picture(self, view):
        return self.read(Localized("のこり{heap}本", "{heap} left").format(heap=view.heap))

    def event(self, event):
        return f"{self.who(event.actor)}: {event.step}" if event.actor >= 0 else event.step

    def card(self, card):
        return None

    def names(self):
        return {}

    def labels(self):
        return ()
