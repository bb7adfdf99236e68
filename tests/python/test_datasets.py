import json
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import dask.dataframe as dd
import ninefold
import ninefold.dask as nd
import pandas as pd
import pytest
from puzzles import CLASHING, EMPTY, PROPER, SOLVED

JOB = {"count": 24, "seed": 7, "level": "easy", "partition_size": 6}


def frame_of(puzzles, parts=3, column="givens"):
    return dd.from_pandas(pd.DataFrame({column: puzzles, "row": range(len(puzzles))}), npartitions=parts)


@pytest.mark.parametrize("size", [1, 5, 100])
def test_rows_are_the_commands_whatever_the_partitioning(command, size):
    made = command("generate --count 12 --seed 3 --start 5 --level medium")
    lines = [puzzle["givens"] for puzzle in made]
    frame = nd.generate(12, 3, start=5, level="medium", steps=True, partition_size=size).compute()
    for row, *parts in zip(
        frame.to_dict("records"),
        made,
        *(command(name, lines) for name in ("rate", "explain", "canon")),
        strict=True,
    ):
        expected = {key: value for part in parts for key, value in part.items()}
        row |= {key: json.loads(row[key]) for key in ("techniques", "steps")}
        assert row == {key: expected[key] for key in row}
    assert {"index", "givens", "solution", "level", "rating", "techniques", "steps"} < set(frame.columns)


def test_only_the_columns_that_are_used_are_worked_out():
    assert (
        nd.generate(**JOB)["givens"].compute().tolist()
        == ninefold.generate_many(24, seed=7, level="easy").puzzles
    )
    assert len(nd.generate(**JOB)) == 24 and len(nd.generate(0).compute()) == 0
    assert len(nd.generate(10**8, 7, partition_size=1000, level="easy").head(2)) == 2
    with pytest.raises(ninefold.InputError, match="17"):
        nd.generate(10**8, clues=16)


def test_a_variant_carries_its_rules():
    frame = nd.generate(4, 1, variant="killer", size=6, level="easy")
    assert nd.solve(frame.drop(columns="solution")).solution.compute().equals(frame.solution.compute())
    with pytest.raises(ninefold.InputError, match="by='puzzle'"):
        nd.split(frame)[0].compute()
    assert len(nd.deduplicate(frame, by="puzzle").compute()) == 4


def test_given_puzzles_are_labelled_and_a_bad_row_is_marked():
    rated = nd.rate(frame_of([PROPER, CLASHING, PROPER[1:], None], 2, "question"), "question").compute()
    assert rated.status.tolist() == ["unique", "none", "error", "error"]
    assert (rated.solution[0], rated.level[0], rated.rating[0]) == (SOLVED, "easy", 1.2)
    assert rated.solution[1:].isna().all() and "80 cells" in rated.message[2]
    with pytest.raises(TypeError, match="leading zeros"):
        nd.solve(frame_of([1, 2]))


@pytest.fixture(scope="module")
def disguised():
    """Forty puzzles, and then two disguises of each."""
    givens = ninefold.generate_many(40, seed=1, level="easy").givens
    copies = [givens, *(ninefold.shuffle_many(givens, seed=seed).givens for seed in (1, 2))]
    return ["".join(map(str, row)) for copy in copies for row in copy]


@pytest.mark.parametrize("parts", [1, 7])
def test_the_first_of_each_class_is_kept(disguised, parts):
    kept = nd.deduplicate(frame_of(disguised, parts)).compute()
    assert sorted(kept.row) == list(range(40)) and list(kept.columns) == ["givens", "row"]


@pytest.mark.parametrize(
    ("puzzle", "cause"), [(CLASHING, "is none"), (EMPTY, "is multiple"), (PROPER[1:], "80 cells")]
)
def test_a_row_whose_equivalents_cannot_be_told_is_refused(puzzle, cause):
    frame = frame_of([PROPER, puzzle], 1)
    with pytest.raises(ninefold.InputError, match=f"index 1 .*{cause}"):
        nd.split(frame)[0].compute()
    assert len(nd.deduplicate(nd.canon(frame).dropna(subset="canon")).compute()) == 1


def test_equivalent_puzzles_fall_on_one_side(disguised):
    train, test = (side.compute() for side in nd.split(frame_of(disguised), test=0.3, seed=1))
    assert sorted([*train.row, *test.row]) == list(range(120)) and 12 <= len(test) <= 66
    assert not set(train.row % 40) & set(test.row % 40)
    assert set(nd.split(frame_of(disguised, 1), 0.3, 1)[1].row.compute()) == set(test.row)
    assert set(nd.split(frame_of(disguised), 0.3, 2)[1].row.compute()) != set(test.row)


def test_another_process_resumes_without_redoing_parts(tmp_path):
    folder = tmp_path / "set"
    assert nd.to_parquet(nd.generate(**JOB), folder) == 4
    whole = pd.read_parquet(folder)
    assert whole.equals(nd.generate(**JOB).compute().reset_index(drop=True))
    (folder / "part-000002.parquet").rename(folder / ".ninefold-torn")
    with pytest.raises(ninefold.InputError, match="lacks 1 of its 4 parts"):
        nd.read_parquet(folder)
    program = f"import ninefold.dask as nd; print(nd.to_parquet(nd.generate(**{JOB}), {str(folder)!r}))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "1\n"
    assert pd.read_parquet(folder).equals(whole) and len(list(folder.iterdir())) == 5


def test_parts_of_another_job_are_refused(tmp_path):
    nd.to_parquet(nd.generate(**JOB), tmp_path / "set")
    for frame, cause in [
        (nd.generate(**JOB | {"level": "hard"}), "level was 'easy' and is now 'hard'"),
        (nd.generate(**JOB | {"seed": None}), "seed was 7"),
        (nd.generate(**JOB)[["givens"]], "the operations on it"),
    ]:
        with pytest.raises(ninefold.InputError, match=cause):
            nd.to_parquet(frame, tmp_path / "set")
    with pytest.raises(ninefold.InputError, match="other data"):
        nd.to_parquet(nd.generate(**JOB), tmp_path)


def test_a_job_on_files_resumes_only_while_they_are_the_same(tmp_path, disguised):
    def job():
        return nd.to_parquet(nd.deduplicate(nd.solve(nd.read_parquet(tmp_path / "in"))), tmp_path / "out")

    frame_of(disguised).to_parquet(tmp_path / "in")
    parts = job()
    (tmp_path / "out/part-000000.parquet").unlink()
    program = "import ninefold.dask as nd; print(nd.to_parquet(nd.deduplicate(nd.solve(nd.read_parquet({!r}))), {!r}))"
    program = program.format(str(tmp_path / "in"), str(tmp_path / "out"))
    assert parts > 0 and subprocess.check_output([sys.executable, "-c", program], text=True) == "1\n"
    assert sorted(nd.read_parquet(tmp_path / "out").row.compute()) == list(range(40))
    frame_of(disguised[::-1]).to_parquet(tmp_path / "in")
    with pytest.raises(ninefold.InputError, match="its input"):
        job()


def test_a_job_that_fell_short_goes_on_with_more_attempts(tmp_path):
    job = {"count": 60, "seed": 1, "level": "hard", "partition_size": 1}
    with pytest.raises(ninefold.Shortfall):
        nd.to_parquet(nd.generate(**job, attempts=20)[["givens"]], tmp_path)
    nd.to_parquet(nd.generate(**job)[["givens"]], tmp_path)
    assert (
        pd.read_parquet(tmp_path).givens.tolist() == ninefold.generate_many(60, seed=1, level="hard").puzzles
    )


def test_ctrl_c_ends_the_parts_that_are_under_way(tmp_path):
    job = f"nd.to_parquet(nd.generate(10**6, 7, level='extreme', partition_size=10**5), {str(tmp_path)!r})"
    with subprocess.Popen(
        [sys.executable, "-c", f"import ninefold.dask as nd; {job}"], stderr=subprocess.DEVNULL
    ) as run:
        try:
            while not (tmp_path / "_ninefold.json").exists() and run.poll() is None:
                time.sleep(0.05)
            time.sleep(2)
            run.send_signal(signal.SIGINT)
            assert run.wait(200) == -signal.SIGINT
        finally:
            run.kill()


def test_a_data_set_of_version_1_opens_whole(tmp_path):
    folder = shutil.copytree(Path(__file__).parent / "fixtures/data-set-v1", tmp_path / "set")
    frame = nd.read_parquet(folder)
    assert frame["index"].compute().tolist() == [0, 1, 2, 3]
    assert (
        nd.canon(nd.solve(frame))[["solution", "canon"]]
        .compute()
        .equals(frame[["solution", "canon"]].compute())
    )
    (folder / "_ninefold.json").write_text('{"version": 2}')
    with pytest.raises(ninefold.InputError, match="a later release"):
        nd.read_parquet(folder)
