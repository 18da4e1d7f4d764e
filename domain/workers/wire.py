"""What the server and a worker send each other."""

import io
import pickle
from collections.abc import Callable, Sequence
from typing import IO, TYPE_CHECKING, Any, NamedTuple

from dicehall.engine.kind import Kind
from dicehall.kit.loading import Origin
from dicehall.kit.parts import Action
from dicehall.kit.position import KitPosition

if TYPE_CHECKING:
    from dicehall.skill.trained.file import Trained

# The exit status of a worker that the system refused a thread or memory of its own.
HOST_TROUBLE = 75


class Load(NamedTuple):
    """Asks a worker to have a kind ready, and to use it for the calls that follow."""

    origin: Origin
    # As the server read them, since the files may have changed.
    trained: Sequence["Trained"]


class Call(NamedTuple):
    function: Callable[..., Any]
    packed_arguments: bytes
    seconds: float


class Working(NamedTuple):
    """A sign of life. Sending it fails once the server has gone, which ends the worker."""


class Returned(NamedTuple):
    packed: bytes


class Failed(NamedTuple):
    cause: str
    # The call is still running, so the process is of no more use.
    overran: bool = False


def send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def pack(kind: Kind, value: object) -> bytes:
    """Pickle cannot name the classes of a kit game, so those values go as they are stored."""

    class Packer(pickle.Pickler):
        def persistent_id(self, item: object) -> tuple[Any, ...] | None:
            if isinstance(item, KitPosition):
                return "position", item.state.options, item.stored()
            if type(item) is kind.rules:
                return "rules", item.model_dump_json()
            if isinstance(item, Action):
                return "action", item.described()
            return None

    packed = io.BytesIO()
    Packer(packed).dump(value)
    return packed.getvalue()


def unpack(kind: Kind, packed: bytes) -> Any:
    readers: dict[str, Callable[..., object]] = {
        "position": kind.position.restored,
        "rules": kind.rules.model_validate_json,
        "action": kind.position.read_action,
    }

    class Unpacker(pickle.Unpickler):
        def persistent_load(self, parts: Any) -> object:
            return readers[parts[0]](*parts[1:])

    return Unpacker(io.BytesIO(packed)).load()
