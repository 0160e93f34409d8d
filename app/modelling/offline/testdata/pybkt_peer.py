"""Fits pyBKT to PREFIX-train.tsv and scores it on PREFIX-test.tsv, for BenchmarkBKTBesidePyBKT."""

import json
import sys
import time

import pandas as pd
from pyBKT.models import Model
from sklearn.metrics import roc_auc_score


def read(path):
    table = pd.read_csv(path, sep="\t")
    return table.assign(order_id=range(len(table)), skill_name=table.skill_id.astype(str))


if __name__ == "__main__":
    prefix, variant = sys.argv[1:]
    train, test = read(prefix + "-train.tsv"), read(prefix + "-test.tsv")
    model = Model(seed=1, num_fits=5)
    start = time.perf_counter()
    model.fit(data=train, forgets=variant == "forgetting")
    seconds = time.perf_counter() - start

    predicted = model.predict(data=test).dropna(subset="correct_predictions")
    fitted = model.params().value
    sums = fitted.xs("guesses", level="param") + fitted.xs("slips", level="param")
    auc = roc_auc_score(predicted.correct, predicted.correct_predictions)
    print(json.dumps({"seconds": seconds, "auc": auc, "degenerate": int((sums >= 1).sum())}))
