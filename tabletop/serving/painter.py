"""Has pictures and sounds made in a process of their own, the most urgent first, and keeps the latest."""

import atexit
import contextlib
import multiprocessing
import threading
import traceback
from collections import OrderedDict, deque
from collections.abc import Hashable, Iterable
from concurrent.futures import Future, InvalidStateError
from typing import Final

from tabletop.pieces.shapes import Picture
from tabletop.serving.orders import Order
from tabletop.serving.painter_process import serve

MOST_CACHED_BYTES: Final = 48_000_000
MOST_PREPARED: Final = 4096
# A process that shows no sign of life for this long is stuck. An order may use as much CPU time.
PATIENCE_SECONDS = 20.0
_START_SECONDS: Final = 60.0
# What a cached file costs besides its bytes.
_OVERHEAD: Final = 300
_SPAWN: Final = multiprocessing.get_context("spawn")

_SMALL, _LARGE, _PREPARED_SMALL, _PREPARED_LARGE = range(4)
# The queues that each lane takes from. A lane has one order in hand, and encodes it on its own thread.
_LANES: Final = ((_SMALL,), (_SMALL, _LARGE), (_SMALL, _LARGE), (_PREPARED_SMALL, _PREPARED_LARGE))


class _Worker:
    def __init__(self) -> None:
        self.lanes, theirs = zip(*(_SPAWN.Pipe() for _ in _LANES), strict=True)
        self.running = _SPAWN.RawValue("i", -1)
        self._pulse = _SPAWN.RawValue("Q", 0)
        arguments = theirs, self.running, self._pulse, PATIENCE_SECONDS
        self.process = _SPAWN.Process(target=serve, args=arguments, daemon=True)
        self.process.start()
        for pipe in theirs:
            pipe.close()
        self.ready = self.stopped = self.stuck = False
        self._stopping = threading.Lock()

    def wait_until_ready(self) -> None:
        with contextlib.suppress(OSError, EOFError):
            self.ready = self.lanes[0].poll(_START_SECONDS) and not self.lanes[0].recv_bytes()
        if not self.ready:
            self.stop()

    def make(self, lane: int, order: bytes) -> bytes | None:
        """None if the process has gone."""
        pipe = self.lanes[lane]
        with contextlib.suppress(OSError, EOFError):
            pipe.send_bytes(order)
            pulse = self._pulse.value
            while not pipe.poll(PATIENCE_SECONDS):
                if pulse == self._pulse.value:
                    self.stuck = True
                    self.stop()
                pulse = self._pulse.value
            data: bytes = pipe.recv_bytes()
            return data
        self.stop()
        return None

    def stop(self) -> None:
        with self._stopping:
            self.stopped = True
            self.process.kill()
            self.process.join()


class Painter:
    """Any thread may use it, and only `close` waits."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._queues: list[deque[tuple[Order, Future[bytes] | None]]] = [deque() for _ in range(4)]
        self._begun: dict[Hashable, list[Future[bytes]]] = {}
        self._cache: OrderedDict[Hashable, bytes] = OrderedDict()
        self._cached_bytes = 0
        self._worker: _Worker | None = None
        self._starting = threading.Lock()
        self._started = self._closed = False
        self._in_hand = 0

    def start(self) -> None:
        with self._changed:
            if self._started or self._closed:
                return
            self._started = True
        # Otherwise the process would be ended first, and be taken to have crashed.
        atexit.register(self.close)
        for lane in range(len(_LANES)):
            threading.Thread(target=self._run_lane, args=(lane,), name="painter", daemon=True).start()

    @property
    def pid(self) -> int | None:
        worker = self._worker
        return worker.process.pid if worker and not worker.stopped else None

    @property
    def busy(self) -> bool:
        with self._changed:
            return bool(self._in_hand or any(self._queues))

    def fetch(self, order: Order) -> Future[bytes]:
        """Its file, which is empty if it cannot be made. Cancel it if it is no longer wanted."""
        key, future = order.key, Future[bytes]()
        with self._changed:
            if self._closed:
                future.set_result(b"")
            elif not self._join(key, future):
                self._queues[_SMALL if order.scale == 1 else _LARGE].append((order, future))
                self._changed.notify_all()
        return future

    def prepare(self, pictures: Iterable[Picture]) -> None:
        pictures = list(pictures)
        with self._changed:
            for scale, queue in ((1, self._queues[_PREPARED_SMALL]), (2, self._queues[_PREPARED_LARGE])):
                queue.extend((Order(each, scale), None) for each in pictures[: MOST_PREPARED - len(queue)])
            self._changed.notify_all()

    def close(self) -> None:
        atexit.unregister(self.close)
        with self._changed:
            self._closed = True
            for queue in self._queues:
                _settle([future for _, future in queue if future], b"")
                queue.clear()
            self._cache.clear()
            self._changed.notify_all()
            worker = self._worker
        if worker:
            worker.stop()

    def _join(self, key: Hashable, future: Future[bytes] | None) -> bool:
        """Whether it is made or being made. If so, the future gets it."""
        waiting = [future] if future else []
        if key in self._cache:
            self._cache.move_to_end(key)
            _settle(waiting, self._cache[key])
        elif key in self._begun:
            self._begun[key] += waiting
        else:
            return False
        return True

    def _run_lane(self, lane: int) -> None:
        queues = {rank: self._queues[rank] for rank in _LANES[lane]}
        if lane == 0:
            self._ready_worker()
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._closed or any(queues.values()))
                if self._closed:
                    return
                rank = min(rank for rank, queue in queues.items() if queue)
                order, future = queues[rank].popleft()
                # A guess at what will be wanted must not push out what has been.
                if future.cancelled() if future else self._cached_bytes > MOST_CACHED_BYTES * 0.75:
                    continue
                self._in_hand += 1
            self._fill(lane, rank, order, future)
            with self._changed:
                self._in_hand -= 1

    def _fill(self, lane: int, rank: int, order: Order, future: Future[bytes] | None) -> None:
        key = order.key
        with self._changed:
            if self._join(key, future):
                return
            self._begun[key] = [future] if future else []
        data = self._make(lane, rank, order)
        with self._changed:
            _settle(self._begun.pop(key), data or b"")
            if data is not None and not self._closed:
                self._keep(key, data)

    def _keep(self, key: Hashable, data: bytes) -> None:
        self._cache[key] = data
        self._cached_bytes += len(data) + _OVERHEAD
        while self._cached_bytes > MOST_CACHED_BYTES:
            self._cached_bytes -= len(self._cache.popitem(last=False)[1]) + _OVERHEAD

    def _make(self, lane: int, rank: int, order: Order) -> bytes | None:
        """Empty if the order is at fault, so that it is not tried again, and None if it is not."""
        try:
            packed = bytes([rank]) + order.packed()
        except Exception:
            traceback.print_exc()
            return b""
        crashes = 0
        for _ in range(2 * len(_LANES)):
            if (worker := self._ready_worker()) is None:
                break
            if (data := worker.make(lane, packed)) is not None:
                return data
            if worker.running.value == lane:
                crashes += 1
                if worker.stuck or crashes == 2:
                    return b""
        return None

    def _ready_worker(self) -> _Worker | None:
        with self._starting:
            if self._closed:
                return None
            if self._worker is None or self._worker.stopped:
                try:
                    worker = _Worker()
                except OSError:
                    traceback.print_exc()
                    return None
                with self._changed:
                    self._worker = worker
                if self._closed:
                    worker.stop()
                worker.wait_until_ready()
                if not worker.ready:
                    self._drop_guesses()
            return self._worker if self._worker.ready else None

    def _drop_guesses(self) -> None:
        """Or a process that cannot start would be started again for each of them."""
        with self._changed:
            self._queues[_PREPARED_SMALL].clear()
            self._queues[_PREPARED_LARGE].clear()


def _settle(futures: Iterable[Future[bytes]], data: bytes) -> None:
    for future in futures:
        with contextlib.suppress(InvalidStateError):
            future.set_result(data)
