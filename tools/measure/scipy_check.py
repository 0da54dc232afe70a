"""Works a campaign's statistics out again with SciPy, from the runs in its JSON report on standard input.

Prints the largest difference in a mean and in a p, and in an interval's end as a share of that interval's width.
"""

import json
import sys

import numpy as np
from scipy import stats

MEASURES = {
    "solved": lambda run: run["status"] == "solved",
    "falseAcceptance": lambda run: run["status"] == "failed" and run["verdict"] == "accepted",
    "falseFinish": lambda run: run["status"] == "failed" and run["saidDone"],
    **{name: lambda run, name=name: run[name] for name in ("tokens", "dollars", "seconds")},
}


def by_task(runs, arm, measure):
    own = [run for run in runs if run["arm"] == arm]
    return {task: np.mean([MEASURES[measure](run) for run in own if run["task"] == task]) for task in {run["task"] for run in own}}


def exact_p(differences):
    signed = differences[differences != 0]
    if len(signed) < 2:
        return 1.0
    if len(set(abs(signed))) == 1:
        return stats.binomtest(int(sum(signed > 0)), len(signed)).pvalue
    has_ties = len(set(abs(signed))) < len(signed)
    return stats.wilcoxon(signed, method=stats.PermutationMethod(n_resamples=np.inf) if has_ties else "exact").pvalue


def main():
    report = json.load(sys.stdin)
    gaps = {"compared": 0, "mean": 0.0, "p": 0.0, "interval": 0.0}
    for group in report["sets"]:
        runs = [run for run in report["results"] if run["status"] in ("solved", "failed") and group["name"] in ("all", run["set"])]
        for claim in (one for one in group["comparisons"] if one["tasks"] > 1):
            control, arm = (by_task(runs, name, claim["measure"]) for name in (report["arms"][0]["name"], claim["arm"]))
            differences = np.round([arm[task] - control[task] for task in sorted(arm.keys() & control.keys())], 9)
            low, high = stats.bootstrap((differences,), np.mean, method="percentile", n_resamples=20_000, random_state=1).confidence_interval
            ours = claim["difference"]
            ends = high - low if ours["low"] is None else max(abs(ours["low"] - low), abs(ours["high"] - high))
            gaps["compared"] += 1
            gaps["mean"] = max(gaps["mean"], abs(ours["value"] - differences.mean()))
            gaps["p"] = max(gaps["p"], abs(claim["p"] - exact_p(differences)))
            gaps["interval"] = max(gaps["interval"], ends / (high - low) if high - low > 1e-9 else ends)
    print(json.dumps(gaps))


main()
