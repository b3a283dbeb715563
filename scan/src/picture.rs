//! A picture, ready to be looked at from any distance.

use image::{GrayImage, Pixel, Rgba, RgbaImage, imageops};

use crate::error::ScanError;
use crate::file::check_size;
use crate::plane::{Point, point};

/// A larger picture is shrunk to this many pixels along its longer side, or fewer.
pub const WORKING_SIDE: u32 = 2048;
const LEVELS: usize = 7;

/// A picture in which to look for puzzles.
pub struct Picture {
    colour: RgbaImage,
    /// In grey, each half as wide as the one before.
    levels: Vec<Level>,
    /// How many of the caller's pixels one of ours is wide.
    pub(crate) scale: f32,
}

/// The picture in grey, at one size.
pub(crate) struct Level {
    pub grey: GrayImage,
    /// Its size as a share of the full one.
    pub zoom: f32,
}

impl Picture {
    /// From rows of red, green, blue and alpha bytes, as a canvas has them.
    pub fn from_rgba(width: u32, height: u32, pixels: Vec<u8>) -> Result<Self, ScanError> {
        check_size(width.into(), height.into())?;
        let length = pixels.len();
        let is_whole = length > 0 && length == 4 * width as usize * height as usize;
        let image = RgbaImage::from_raw(width, height, pixels).filter(|_| is_whole);
        let image = image.ok_or(ScanError::Pixels { width, height, length })?;
        Ok(Self::new(shrunk(&image).unwrap_or(image), width.max(height)))
    }

    /// From an image that may have been shrunk, from `longer_side`.
    pub(crate) fn new(mut colour: RgbaImage, longer_side: u32) -> Self {
        let (width, height) = colour.dimensions();
        let mut grey = GrayImage::new(width, height);
        let rows = colour.as_chunks_mut().0.chunks_mut(width as usize);
        rows.zip(grey.chunks_mut(width as usize)).for_each(|(row, greys)| flatten(row, greys));
        let levels = std::iter::successors(Some(Level { grey, zoom: 1.0 }), Level::halved);
        let scale = longer_side as f32 / width.max(height) as f32;
        Self { levels: levels.take(LEVELS).collect(), colour, scale }
    }

    pub(crate) fn size(&self) -> Point {
        point(self.colour.width() as f32, self.colour.height() as f32)
    }

    pub(crate) fn contains(&self, at: Point) -> bool {
        (0.0..=self.size().x).contains(&at.x) && (0.0..=self.size().y).contains(&at.y)
    }

    /// The smallest level at which `length` is still `pixels` long.
    pub(crate) fn level(&self, length: f32, pixels: f32) -> &Level {
        self.levels.iter().rfind(|level| length * level.zoom >= pixels).unwrap_or(&self.levels[0])
    }

    /// The colour of the nearest pixel.
    pub(crate) fn colour(&self, at: Point) -> [f32; 3] {
        let x = (at.x as u32).min(self.colour.width() - 1);
        let y = (at.y as u32).min(self.colour.height() - 1);
        let [red, green, blue, _] = self.colour.get_pixel(x, y).0;
        [red.into(), green.into(), blue.into()]
    }
}

impl Level {
    fn halved(&self) -> Option<Self> {
        let (width, height) = (self.grey.width() / 2, self.grey.height() / 2);
        let even = imageops::crop_imm(&self.grey, 0, 0, 2 * width, 2 * height);
        let grey = imageops::thumbnail(&*even, width, height);
        (width.min(height) > 0).then_some(Self { grey, zoom: self.zoom / 2.0 })
    }

    /// Adds to each sum the grey from 0 to 255 at one point of a row of them in the full picture,
    /// whose edges go on for ever. `image` would round it to a byte, and the faintest lines are
    /// only a step or two deep.
    #[inline(never)]
    pub fn add_along(&self, start: Point, step: Point, sums: &mut [f32]) {
        let (width, height) = (self.grey.width() as i32, self.grey.height() as i32);
        let fixed = |length: f32| (length * self.zoom * 65536.0) as i32;
        let [mut x, mut y] = [start.x, start.y].map(|it| fixed(it).saturating_sub(1 << 15));
        let (right, down) = (fixed(step.x), fixed(step.y));
        // One short of the last pixel, so that there is always a next.
        let (most_x, most_y) = (((width - 1) << 16) - 1, ((height - 1) << 16) - 1);
        if most_x.min(most_y) < 0 {
            return;
        }
        let (pixels, width) = (&self.grey.as_raw()[..], width as usize);
        for sum in sums {
            let (within_x, within_y) = (x.max(0).min(most_x), y.max(0).min(most_y));
            let at = (within_y >> 16) as usize * width + (within_x >> 16) as usize;
            let four = &pixels[at..at + width + 2];
            let mix = |from: i32, to: i32, at: i32| (from << 8) + (to - from) * (at >> 8 & 255);
            let row = |at: usize| mix(four[at].into(), four[at + 1].into(), within_x);
            *sum += mix(row(0), row(width), within_y) as f32 / 65536.0;
            (x, y) = (x.wrapping_add(right), y.wrapping_add(down));
        }
    }
}

/// Lays a row of pixels on white, and gives their greys. It is a call of its own because browsers
/// optimise a function only between calls.
#[inline(never)]
fn flatten(row: &mut [[u8; 4]], greys: &mut [u8]) {
    for (pixel, grey) in row.iter_mut().zip(greys) {
        if pixel[3] < 255 {
            let mut white = Rgba([255; 4]);
            white.blend(&Rgba(*pixel));
            *pixel = white.0;
        }
        let [red, green, blue, _] = pixel.map(u32::from);
        *grey = ((77 * red + 150 * green + 29 * blue + 128) >> 8) as u8;
    }
}

pub(crate) fn brightness([red, green, blue]: [f32; 3]) -> f32 {
    0.299 * red + 0.587 * green + 0.114 * blue
}

/// The size to shrink to, if any: a whole fraction, so that every pixel counts alike.
pub(crate) fn working_size(width: u32, height: u32) -> Option<(u32, u32)> {
    let factor = width.max(height).div_ceil(WORKING_SIDE);
    (factor > 1).then(|| (width.div_ceil(factor), height.div_ceil(factor)))
}

fn shrunk(image: &RgbaImage) -> Option<RgbaImage> {
    let (width, height) = working_size(image.width(), image.height())?;
    Some(imageops::thumbnail(image, width, height))
}
