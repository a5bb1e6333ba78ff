"""Matches among bots, as records. The site's own Python runs this file too."""

from kemonoke import catalog
from kemonoke.bots.bot import Effort
from kemonoke.bots.driver import Driver
from kemonoke.core.entries import Say, Step
from kemonoke.core.record import Record


def seeded_record(game, options, bots, seed):
    definition = catalog.definition(game)
    opened = definition.open(setup := definition.setup(options))
    driver = Driver(opened, [definition.bots.make(b, opened, Effort(40)) for b in bots], seed)
    driver.play()
    entries = []
    for number, (actor, action) in enumerate(driver.steps):
        entries += [
            Say(0, said.seat, said.statement) for said in driver.talk if said.after_steps == number
        ]
        entries.append(Step(0, actor, opened.action_text(action)))
    return Record(setup, tuple(bots), tuple(entries), driver.state.result()).to_json()
