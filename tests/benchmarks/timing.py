"""Clocks for the benchmarks. Ours and the peer's runs take turns, and each reports its median."""

import os
import statistics
import subprocess
import sys
import time

LADDER = [sys.executable, "-m", "ladderpress"]


def run(*command):
    subprocess.run([*map(str, command)], check=True, capture_output=True)


def seconds(job):
    began = time.perf_counter()
    job()
    return time.perf_counter() - began


def side_by_side(jobs, rounds=5, before=lambda: None):
    times = [[] for _ in jobs]
    for _ in range(rounds):
        for job, taken in zip(jobs, times, strict=True):
            before()
            taken.append(seconds(job))
    return [statistics.median(taken) for taken in times]


def peak_memory(*command):
    if not hasattr(os, "wait4"):
        run(*command)
        return "not measured on this system"
    # A child's peak starts at its parent's size, so a small process stands between.
    launcher = (
        "import os, subprocess, sys;"
        "child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL);"
        "_, status, usage = os.wait4(child.pid, 0); print(usage.ru_maxrss); sys.exit(bool(status))"
    )
    arguments = [sys.executable, "-c", launcher, *map(str, command)]
    peak = int(subprocess.run(arguments, check=True, capture_output=True).stdout)
    return f"{peak * (1 if sys.platform == 'darwin' else 1024) / 1e6:.0f} MB"
