use crate::{Area, Page, Point};
use std::str::FromStr;

/// In points.
pub const INCH: f32 = 72.0;
const MILLIMETRE: f32 = INCH / 25.4;
const NAMED: [(&str, &str); 5] = [
    ("a4", "210x297mm"),
    ("a5", "148x210mm"),
    ("a3", "297x420mm"),
    ("letter", "8.5x11in"),
    ("legal", "8.5x14in"),
];

/// The width and height of a page, in points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper(pub Point);

impl Default for Paper {
    /// A4.
    fn default() -> Self {
        Self([210.0 * MILLIMETRE, 297.0 * MILLIMETRE])
    }
}

impl Paper {
    /// A blank page.
    pub fn page(self) -> Page {
        Page::new(self.0)
    }

    /// What is inside these margins.
    pub fn inside(self, [left, right]: [f32; 2], above_and_below: f32) -> Area {
        let [width, height] = self.0;
        Area {
            left,
            top: above_and_below,
            width: width - left - right,
            height: height - 2.0 * above_and_below,
        }
    }
}

impl FromStr for Paper {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.to_lowercase().replace(' ', "").replace(',', ".");
        let text = NAMED.iter().find(|(name, _)| *name == text).map_or(&*text, |(_, size)| size);
        let size = [("in", INCH), ("mm", MILLIMETRE), ("cm", 10.0 * MILLIMETRE)].into_iter().find_map(
            |(name, unit)| {
                let (width, height) = text.strip_suffix(name)?.split_once(['x', '×'])?;
                Some([
                    width.trim_end_matches(name).parse::<f32>().ok()? * unit,
                    height.parse::<f32>().ok()? * unit,
                ])
            },
        );
        let size = size.ok_or("expected a4, a5, a3, letter, legal, or a size such as 6x9in or 148x210mm")?;
        let is_in_range = size.iter().all(|side| (3.0 * INCH..=50.0 * INCH).contains(side));
        is_in_range.then_some(Self(size)).ok_or("each side must be from 3 to 50 inches (77 to 1270 mm)")
    }
}
