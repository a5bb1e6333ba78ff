"""A cache with a limit in bytes, for results such as sets, whose sizes differ a thousandfold."""

from collections.abc import Callable, Hashable
from functools import wraps
from operator import itemgetter
from threading import Lock
from typing import Any, ParamSpec, TypeVar

from cachetools import LRUCache, cached

P = ParamSpec("P")
T = TypeVar("T")


def cached_by_size(
    megabytes: int, bytes_of: Callable[..., int]
) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """`bytes_of(result, *arguments)` estimates the memory that they hold between them."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        results: LRUCache[Hashable, Any] = LRUCache(megabytes * 10**6, getsizeof=itemgetter(1))

        @cached(results, lock=Lock())
        def with_size(*args: P.args, **kwargs: P.kwargs) -> tuple[T, int]:
            result = function(*args, **kwargs)
            return result, bytes_of(result, *args, **kwargs)

        @wraps(function)
        def lookup(*args: P.args, **kwargs: P.kwargs) -> T:
            return with_size(*args, **kwargs)[0]

        return lookup

    return decorate
