"""A browser's database, in memory, with a connection for each of its tabs."""

import asyncio

from kemonoke.store.store import StoreUnavailable


class Browser:
    def __init__(self, values=()):
        self.values = dict(values)
        self.is_full = False
        self.tabs = []

    def new_tab(self):
        self.tabs.append(_Database(self))
        return self.tabs[-1]


class _Database:
    def __init__(self, browser):
        self._browser = browser
        self.notices = asyncio.Queue()

    async def read(self, first, last):
        await asyncio.sleep(0)
        return {k: v for k, v in sorted(self._browser.values.items()) if first <= k <= last}

    async def keys(self, first, last):
        return list(await self.read(first, last))

    async def write(self, changes, guard, expected):
        await asyncio.sleep(0)
        if self._browser.is_full:
            raise StoreUnavailable("it is full", code="storage-full")
        if self._browser.values.get(guard) != expected:
            return False
        merged = self._browser.values | dict(changes)
        self._browser.values = {key: value for key, value in merged.items() if value is not None}
        return True

    def broadcast(self, notice):
        for tab in self._browser.tabs:
            if tab is not self:
                tab.notices.put_nowait(notice)

    async def next_notice(self):
        return await self.notices.get()
