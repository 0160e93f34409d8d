"""The DKT of this package in PyTorch, for BenchmarkDKTBesidePyTorch.

Reads a job as JSON on standard input, and prints the seconds that an epoch and
the dropout passes took. Cutting and padding the windows is not counted.
"""

import json
import random
import sys
import time

import torch
from torch import nn
from torch.nn import functional as F
from torch.nn.utils import rnn


class DKT(nn.Module):
    def __init__(self, items, commons, skills, width, dropout):
        super().__init__()
        self.answer = nn.Embedding(2 * skills, width)
        self.lstm = nn.LSTM(width, width, batch_first=True)
        self.dropout = nn.Dropout(dropout)
        self.readout = nn.Embedding(skills, width)
        self.item_readout = nn.Embedding(commons, width, padding_idx=0)
        self.ease = nn.Embedding(items, 1)

    def read(self, skill, correct):
        states, _ = self.lstm(self.answer(2 * skill + correct))
        return F.pad(states, (0, 0, 1, -1))  # each row sees the state before it

    def question(self, common, skill):
        return self.readout(skill) + self.item_readout(common)

    def forward(self, item, common, skill, correct):
        knowledge = self.dropout(self.read(skill, correct))
        return (knowledge * self.question(common, skill)).sum(-1) + self.ease(item)[..., 0]

    def sample(self, item, common, skill, correct, passes):
        """Reads once, and runs the rest with dropout on. A loop is quicker here than a batch of passes."""
        knowledge, question = self.read(skill, correct), self.question(common, skill)
        logits = torch.stack([(self.dropout(knowledge) * question).sum(-1) for _ in range(passes)], -1)
        return torch.sigmoid(logits + self.ease(item))

    def sample_by_product(self, item, common, skill, correct, passes):
        """Borrows the Go side's algebra: one mask for each pass, and all passes in one product."""
        masks = self.dropout(torch.ones(self.lstm.hidden_size, passes))
        return torch.sigmoid((self.read(skill, correct) * self.question(common, skill)) @ masks + self.ease(item))


def batches(windows, rows):
    """Pads windows of like length together, so that hardly any padding is computed."""
    group, size = [], 0
    for i, window in enumerate(sorted(windows, key=len), 1):
        group.append(window)
        size += len(window)
        if size >= rows or i == len(windows):
            padded = rnn.pad_sequence(group, batch_first=True, padding_value=-1)
            yield padded.clamp(min=0).unbind(-1), padded[..., 0] >= 0
            group, size = [], 0


def best_of(runs, work, share=1):
    """Times work, which is that share of the whole job."""

    def once():
        wall, cpu = time.perf_counter(), time.process_time()
        work()
        return (time.perf_counter() - wall) / share, (time.process_time() - cpu) / share

    walls, cpus = zip(*(once() for _ in range(runs)))
    return {"Wall": min(walls), "CPU": min(cpus)}


def main():
    job = json.load(sys.stdin)
    torch.set_num_threads(job["Threads"])
    histories = [torch.tensor(history) for history in job["Histories"]]
    items, commons, skills, _ = (torch.cat(histories).amax(0) + 1).tolist()
    model = DKT(items, commons, skills, job["Width"], job["Dropout"])
    adam = torch.optim.AdamW(model.parameters(), job["Rate"], fused=True)
    window, hop = job["Window"], job["Window"] // 2
    training = list(batches([w for h in histories for w in h.split(window)], job["Batch"]))
    random.Random(1).shuffle(training)
    overlapping = [h[start : start + window] for h in histories for start in range(0, max(len(h) - hop, 1), hop)]
    sampling = list(batches(overlapping, job["Batch"]))

    def train():
        for columns, real in training:
            adam.zero_grad()
            F.binary_cross_entropy_with_logits(model(*columns), columns[-1].float(), real.float()).backward()
            adam.step()

    @torch.inference_mode()
    def sample(method, some):
        for columns, _ in some:
            method(*columns, job["Passes"])

    few = sampling[2::25]  # the usual way is too slow to wait for
    share = sum(real.sum() for _, real in few) / sum(real.sum() for _, real in sampling)
    took = {
        "Training": best_of(job["Runs"], train),
        "Sampling": best_of(job["Runs"], lambda: sample(model.sample, few), share.item()),
        "ByProduct": best_of(job["Runs"], lambda: sample(model.sample_by_product, sampling)),
    }
    print(json.dumps(took))


main()
