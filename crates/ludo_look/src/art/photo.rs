//! Reading a PNG or a JPEG from a mod, as cameras and phones make them.

use std::io::Cursor;

use glam::UVec2;
use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage,
    codecs::{jpeg::JpegEncoder, png::PngEncoder},
    imageops,
    metadata::Orientation,
};
use ludo_rules::RuleError;

use super::image::fitted;

/// The most pixels in one picture: a little more than a phone's camera takes.
const MOST_PIXELS: u64 = 52_000_000;
const JPEG_QUALITY: u8 = 88;
/// The names of the parts in which a PNG keeps notes.
const PNG_NOTES: [&[u8]; 4] = [b"eXIf", b"tEXt", b"zTXt", b"iTXt"];

/// A PNG or a JPEG of which only the head has been read.
pub struct Photo<'a> {
    name: &'a str,
    format: ImageFormat,
    bytes: &'a [u8],
    decoder: Box<dyn ImageDecoder + 'a>,
}

impl<'a> Photo<'a> {
    /// None if `bytes` are neither. Errors call it `name`.
    pub fn open(name: &'a str, bytes: &'a [u8]) -> Result<Option<Self>, RuleError> {
        let Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg)) = image::guess_format(bytes) else { return Ok(None) };
        let decoder = ImageReader::with_format(Cursor::new(bytes), format)
            .into_decoder()
            .map_err(|error| damaged(name, &error))?;
        let photo = Self { name, format, bytes, decoder: Box::new(decoder) };
        if photo.pixels() > MOST_PIXELS {
            let message = format!("a picture can have {} million pixels at most", MOST_PIXELS / 1_000_000);
            return Err(RuleError::new(Some(name), message, "scale it down"));
        }
        Ok(Some(photo))
    }

    /// How many it has, which is the cost of reading it.
    pub fn pixels(&self) -> u64 {
        UVec2::from(self.decoder.dimensions()).as_u64vec2().element_product()
    }

    /// The picture, the right way up, and scaled down if it is longer than `side`.
    pub fn decode(mut self, side: u32) -> Result<RgbaImage, RuleError> {
        let orientation = self.decoder.orientation().map_err(|error| damaged(self.name, &error))?;
        let picture = DynamicImage::from_decoder(self.decoder).map_err(|error| damaged(self.name, &error))?;
        let mut picture = picture.into_rgba8();
        let size = UVec2::from(picture.dimensions());
        if size.max_element() > side {
            let size = fitted(size.as_vec2(), side);
            picture = imageops::thumbnail(&picture, size.x, size.y);
        }
        Ok(upright(picture, orientation))
    }

    /// The same picture in a file to share: at most `side` long, and with none of a camera's notes, such as where it was
    /// taken. None if it is so already.
    pub fn for_sharing(mut self, side: u32) -> Result<Option<Vec<u8>>, RuleError> {
        let decoder = &mut self.decoder;
        let notes = [decoder.exif_metadata(), decoder.xmp_metadata(), decoder.iptc_metadata()];
        // A PNG may have notes after its pixels, where the decoder has not looked.
        let has_late_notes =
            self.format == ImageFormat::Png && self.bytes.windows(4).any(|tag| PNG_NOTES.contains(&tag));
        let has_notes = has_late_notes || notes.iter().any(|note| !matches!(note, Ok(None)));
        if !has_notes && UVec2::from(decoder.dimensions()).max_element() <= side {
            return Ok(None);
        }
        let format = self.format;
        let picture = self.decode(side)?;
        let mut file = Cursor::new(Vec::new());
        let written = match format {
            ImageFormat::Jpeg => JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY).encode_image(&picture),
            _ => picture.write_with_encoder(PngEncoder::new(&mut file)),
        };
        written.expect("memory can be written to");
        Ok(Some(file.into_inner()))
    }
}

fn upright(picture: RgbaImage, orientation: Orientation) -> RgbaImage {
    let mut picture = DynamicImage::from(picture);
    picture.apply_orientation(orientation);
    picture.into_rgba8()
}

fn damaged(name: &str, error: &ImageError) -> RuleError {
    let message = error.to_string().split_whitespace().collect::<Vec<_>>().join(" ");
    RuleError::new(Some(name), message, "save it again, as a PNG or a JPEG")
}
