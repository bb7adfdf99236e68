import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import ninefold.dask as nd
import pandas as pd
from distributed import Client, LocalCluster


def held_back(part, gate):
    """Later parts wait for a file, so that the worker is surely stopped in the middle of the job."""
    while len(part) and part["index"].iloc[0] >= 20 and not gate.exists():
        gate.with_name(f"waiting-{os.getpid()}").touch()
        time.sleep(0.02)
    return part


def test_a_cluster_that_loses_a_worker_writes_the_same_rows(tmp_path):
    frame, gate = nd.generate(120, 7, level="medium", partition_size=10), tmp_path / "gate"
    expected = frame.compute()
    cluster = LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    )
    with cluster, Client(cluster), ThreadPoolExecutor(1) as background:
        job = background.submit(nd.to_parquet, frame.map_partitions(held_back, gate), tmp_path / "set")
        try:
            while not (waiting := list(tmp_path.glob("waiting-*"))):
                assert not job.done(), job.exception()
                time.sleep(0.02)
            os.kill(int(waiting[0].name.removeprefix("waiting-")), signal.SIGKILL)
        finally:
            gate.touch()
        assert job.result() == 12
        twice = nd.deduplicate(
            nd.read_parquet(tmp_path / "set").map_partitions(lambda part: pd.concat([part] * 2))
        )
        assert sorted(twice["index"].compute()) == list(range(120))
    assert pd.read_parquet(tmp_path / "set").equals(expected)
