"""For kernels: several cards of a byte array read or written at once, at any place. The first is the lowest byte."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic


def pointer_to(kind: Any, context: Any, builder: Any, array_type: Any, array: Any, place: Any) -> Any:
    """For an intrinsic's code: the address of `array[place]`, as that of a wider type."""
    data = context.make_array(array_type)(context, builder, array).data
    return builder.bitcast(builder.gep(data, [place]), kind.as_pointer())


def _load_word(typing: Any, cards: Any, place: Any) -> Any:
    def code(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(pointer_to(ir.IntType(64), context, builder, signature.args[0], *arguments), align=1)

    return types.uint64(cards, types.int64), code


def _store_word(typing: Any, cards: Any, place: Any, word: Any) -> Any:
    def code(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        target = pointer_to(ir.IntType(64), context, builder, signature.args[0], *arguments[:2])
        builder.store(arguments[2], target, align=1)

    return types.void(cards, types.int64, types.uint64), code


load_word = intrinsic(_load_word)
store_word = intrinsic(_store_word)
