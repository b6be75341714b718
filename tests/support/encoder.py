"""Plays the encoder: a text's vector is whatever the classifier takes for the labels given to it."""

import json

import numpy

from agent_cli.jobs.learned import WEIGHTS

ROWS = {name: row[1:] for kind in json.loads(WEIGHTS.read_text()).values() for name, row in kind.items()}
_INVERSE = numpy.linalg.pinv(numpy.array([*ROWS.values()]), rcond=0.01)


class Encoder:
    def __init__(self):
        self.meanings, self.seen = {}, []

    def means(self, piece, *labels):
        """Texts that hold `piece` get these labels, and are alike if their labels are."""
        self.meanings[piece] = labels

    def __call__(self, handler, body):
        self.seen += body["input"]
        handler.answer({"embeddings": [*map(self._vector, body["input"])]})

    def _vector(self, text):
        labels = next((labels for piece, labels in self.meanings.items() if piece in text), ())
        vector = _INVERSE @ [name in labels for name in ROWS]
        return [*(vector / (numpy.linalg.norm(vector) or 1))]
