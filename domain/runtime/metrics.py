"""Prometheus metrics of the work behind the routes."""

from prometheus_client import Counter, Gauge, Histogram

WORKER_QUEUE = Gauge(
    "dicehall_worker_queue",
    "Calls that are waiting for a worker process.",
    ["pool"],
    multiprocess_mode="livesum",
)
WORKER_FAILURES = Counter(
    "dicehall_worker_failures",
    "Calls in a worker process that failed, by the fault of the game or of the host.",
    ["pool", "fault"],
)
DATABASE_WAIT = Histogram(
    "dicehall_database_wait_seconds",
    "Time from queueing a transaction to its answer.",
    buckets=(0.005, 0.025, 0.1, 0.5, 2.5, 10),
)
