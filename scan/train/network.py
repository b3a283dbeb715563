"""The classifier, and the file in which `src/read/network.rs` finds it."""

import io
import struct
from pathlib import Path

import numpy as np
import torch
from torch import nn

from patch import SYMBOLS, Image

# Each layer's channels, kernel, stride and padding. The last sees the whole patch.
LAYERS = [(24, 5, 2, 2), (48, 3, 2, 1), (48, 3, 1, 1), (64, 3, 2, 1), (64, 3, 1, 1), (128, 4, 1, 0)]
# The outputs are one for each symbol, and then these.
WRITTEN, UPRIGHT = len(SYMBOLS), len(SYMBOLS) + 1
OUTPUTS = 48


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        inputs = [1] + [layer[0] for layer in LAYERS]
        self.convolutions = [
            nn.Conv2d(before, channels, kernel, stride, padding, bias=False)
            for before, (channels, kernel, stride, padding) in zip(inputs, LAYERS, strict=False)
        ]
        self.norms = [nn.BatchNorm2d(channels) for channels in inputs[1:]]
        self.last = nn.Conv2d(inputs[-1], OUTPUTS, 1)
        pairs = zip(self.convolutions, self.norms, strict=True)
        hidden = [part for pair in pairs for part in (*pair, nn.ReLU(inplace=True))]
        self.layers = nn.Sequential(*hidden, self.last, nn.Flatten())

    def forward(self, patches: torch.Tensor) -> torch.Tensor:
        scaled = (patches[:, None] / 64).contiguous(memory_format=torch.channels_last)
        outputs: torch.Tensor = self.layers(scaled)
        return outputs

    def read(self, patches: Image) -> tuple[Image, Image]:
        """A `photos.Reader`."""
        self.eval()
        with torch.no_grad():
            outputs = self(torch.from_numpy(patches))
        return outputs[:, :10].log_softmax(1).numpy(), outputs[:, WRITTEN].sigmoid().numpy()

    def load(self, file: Path, patches: torch.Tensor) -> None:
        """Takes up saved weights, with each norm set to leave these patches' values as they are."""
        stream, values = io.BytesIO(file.read_bytes()), patches[:, None] / 64
        for convolution, norm in zip(self.convolutions, self.norms, strict=True):
            weights, biases = unpacked(stream, convolution.in_channels)
            convolution.weight.copy_(weights)
            sums = convolution(values)
            norm.weight.copy_(sums.std((0, 2, 3)))
            norm.bias.copy_(sums.mean((0, 2, 3)) + biases)
            values = norm(sums).relu()
        weights, _ = unpacked(stream, self.last.in_channels)
        self.last.weight[: len(weights)] = weights

    def save(self, file: Path) -> None:
        self.eval()
        pairs = zip(self.convolutions, self.norms, strict=True)
        layers = [*(nn.utils.fuse_conv_bn_eval(*pair) for pair in pairs), self.last]
        file.write_bytes(b"".join(map(packed, layers)))


def unpacked(stream: io.BytesIO, inputs: int) -> tuple[torch.Tensor, torch.Tensor]:
    """The weights and biases of the next layer that `packed` wrote."""
    outputs, kernel, _, _ = stream.read(4)
    scales, biases = np.frombuffer(stream.read(8 * outputs), "<f4").reshape(2, outputs)
    rounded = np.frombuffer(stream.read(kernel * kernel * inputs * outputs), np.int8)
    weights = rounded.reshape(kernel, kernel, inputs, outputs) * scales
    return torch.tensor(weights.transpose(3, 2, 0, 1)), torch.tensor(biases)


def packed(layer: nn.Conv2d) -> bytes:
    """Its shape in four bytes, a scale and a bias for each channel, and a byte for each weight."""
    assert layer.bias is not None
    weights = layer.weight.detach().numpy().transpose(2, 3, 1, 0)
    scales = np.abs(weights).max(axis=(0, 1, 2)) / 127
    shape = layer.out_channels, layer.kernel_size[0], layer.stride[0], layer.padding[0]
    numbers = np.concatenate([scales, layer.bias.detach().numpy()]).astype("<f4")
    rounded: Image = np.rint(weights / scales).astype(np.int8)
    return struct.pack("4B", *shape) + numbers.tobytes() + rounded.tobytes()
