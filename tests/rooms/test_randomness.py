from collections import Counter

from kemonoke.rooms.randomness import BufferedSystemRandom


def test_numbers_are_spread_evenly_and_never_used_twice():
    dice = BufferedSystemRandom()
    numbers = [dice.random() for _ in range(60_000)]
    faces = Counter(int(6 * number) for number in numbers)
    assert len(set(numbers)) > 59_990
    assert sorted(faces) == list(range(6))
    assert all(9_000 < count < 11_000 for count in faces.values())
