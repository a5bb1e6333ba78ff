"""A set on a server, as a script would keep it."""

import httpx

from tests.support.servers import Player


class Owner:
    def __init__(self, url, made):
        assert made.status_code == 200, made.text
        self.url, self.set, self.token = url, made.json()["set"], made.json()["token"]

    @classmethod
    def at(cls, url, phone):
        """The maker of the set that this phone last opened, on another device."""
        [known, *_] = phone.page.evaluate("JSON.parse(localStorage['kemonoke:sets'])")
        return cls(url, httpx.Response(200, json=known | {"set": known["id"]}))

    @classmethod
    def copying(cls, url, original, name="Mine", **more):
        body = {"name": name, "copy_of": original, **more}
        return cls(url, Player.http.post(f"{url}/api/sets", json=body))

    @classmethod
    def uploading(cls, url, file, name="Mine"):
        return cls(url, upload(url, file, name))

    def request(self, method, path="", token=None, **body):
        headers = {"Authorization": f"Bearer {token or self.token}"}
        return Player.http.request(
            method, f"{self.url}/api/sets/{self.set}{path}", headers=headers, **body
        )

    def do(self, method, path="", **body):
        answer = self.request(method, path, **body)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def card(self, pile, card_id):
        return next(card for card in self.do("GET")["cards"][pile] if card["id"] == card_id)

    def edit(self, pile, card_id, **changes):
        return self.do("PUT", f"/cards/{pile}", json=self.card(pile, card_id) | changes)

    def patch(self, pile, card, **changes):
        """As the editor saves, from a screen that shows `card`."""
        body = {"old": {name: card[name] for name in changes}, "new": changes}
        return self.do("PATCH", f"/cards/{pile}/{card['id']}", json=body)

    def changes(self):
        return self.do("GET", "/changes")["changes"]

    def undo(self, change=None):
        self.do("POST", f"/changes/{(change or self.changes()[0])['number']}/undo")

    def add_picture(self, pile, card_id, picture):
        name = self.do("POST", "/pictures", content=picture)["name"]
        self.edit(pile, card_id, picture=name)
        return name


def upload(url, file, name="Mine"):
    return Player.http.post(f"{url}/api/sets/file", params={"name": name}, content=file)
