//! Where the window opens: where it was left, or else so that it fits the monitor.

use bevy::{math::Rect, prelude::*, window::Monitor};
use ludo_store::{Folder, VersionedFile};
use serde::{Deserialize, Serialize};

use crate::kit::layout::{SMALLEST_WINDOW, USUAL_WINDOW};

/// The least that is left free of a monitor, in logical pixels. No system tells where its bars are, so there is room
/// for a menu bar above, and below for a task bar and the height of the window's own title.
const MARGIN_BEFORE: Vec2 = Vec2::new(16.0, 32.0);
const MARGIN_AFTER: Vec2 = Vec2::new(16.0, 88.0);
/// A stored size outside these bounds is ignored.
const TINIEST: Vec2 = Vec2::new(320.0, 200.0);
const HUGEST: Vec2 = Vec2::splat(8192.0);

/// Everything in `window.ron`. It belongs to this machine's monitors, and so is no setting.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Placement {
    /// In logical pixels, when neither maximised nor full screen. It is nought until the window has been open.
    pub size: (u16, u16),
    /// The frame's top left on the desktop, in physical pixels. Wayland does not tell.
    pub corner: Option<(i32, i32)>,
    pub maximised: bool,
}

impl Placement {
    pub fn file(folder: &Folder) -> VersionedFile<Self> {
        VersionedFile::new(folder, "window", 1)
    }

    pub fn size(&self) -> Vec2 {
        Vec2::new(self.size.0.into(), self.size.1.into())
    }

    /// The nearest placement that fits on `monitors`, of which the first is the main one.
    pub fn fitted(self, monitors: &[&Monitor]) -> Self {
        let is_size_sane = self.size().cmpge(TINIEST).all() && self.size().cmple(HUGEST).all();
        let is_reachable = match self.corner {
            Some(corner) => monitors.iter().any(|monitor| holds(monitor, corner.into(), self.size())),
            // A system that places windows also keeps them within bounds.
            None => true,
        };
        if is_size_sane && is_reachable {
            return self;
        }
        let wanted = if is_size_sane { self.size() } else { USUAL_WINDOW };
        let Some(main) = monitors.first() else { return Self { size: whole(wanted), corner: None, ..self } };
        let size = wanted.min(room(main));
        let corner = (MARGIN_BEFORE + (room(main) - size) / 2.0) * main.scale_factor as f32;
        Self { size: whole(size), corner: Some((main.physical_position + corner.as_ivec2()).into()), ..self }
    }
}

/// How small the window can be made. A small monitor gets the smallest layout, shrunk.
pub fn least_size(monitors: &[&Monitor]) -> Vec2 {
    monitors.iter().copied().map(room).fold(SMALLEST_WINDOW, Vec2::min).floor()
}

pub fn whole(size: Vec2) -> (u16, u16) {
    size.round().as_u16vec2().into()
}

fn room(monitor: &Monitor) -> Vec2 {
    (monitor.physical_size().as_vec2() / monitor.scale_factor as f32 - MARGIN_BEFORE - MARGIN_AFTER).max(TINIEST)
}

/// Whether the window is no larger than the monitor, and has its middle and the middle of its title there.
fn holds(monitor: &Monitor, corner: IVec2, size: Vec2) -> bool {
    let scale = monitor.scale_factor as f32;
    let origin = monitor.physical_position.as_vec2();
    let screen = Rect::from_corners(origin, origin + monitor.physical_size().as_vec2());
    let points = [Vec2::new(size.x / 2.0, 16.0), size / 2.0].map(|point| corner.as_vec2() + point * scale);
    (size * scale).cmple(screen.size() + scale).all() && points.into_iter().all(|point| screen.contains(point))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What the first version of the file holds. It must never be edited.
    const VERSION_1: &str = include_str!("window-1.ron");
    const LEFT: Placement = Placement { size: (1500, 900), corner: Some((2000, 40)), maximised: true };

    fn monitor(x: i32, physical_width: u32, physical_height: u32, scale_factor: f64) -> Monitor {
        let (name, refresh_rate_millihertz, video_modes) = default();
        let physical_position = IVec2::new(x, 0);
        Monitor {
            name,
            physical_height,
            physical_width,
            physical_position,
            refresh_rate_millihertz,
            scale_factor,
            video_modes,
        }
    }

    #[test]
    fn the_first_window_fits_with_its_title_above_a_task_bar() {
        for (width, height, scale, size) in [
            (1920, 1080, 1.0, (1280, 800)),
            (1366, 768, 1.0, (1280, 648)),
            (1920, 1080, 1.5, (1248, 600)),
            (1366, 768, 1.25, (1061, 494)),
        ] {
            let monitors = [&monitor(0, width, height, scale)];
            let first = Placement::default().fitted(&monitors);
            assert_eq!(first.size, size);
            let bottom = f64::from(first.corner.unwrap().1) + f64::from(size.1 + 32 + 48) * scale;
            assert!(bottom <= f64::from(height), "{first:?}");
            assert!(least_size(&monitors).cmple(first.size()).all());
        }
    }

    #[test]
    fn a_window_returns_to_its_monitor_or_else_to_the_main_one() {
        let laptop = monitor(0, 1366, 768, 1.0);
        let desk = monitor(1366, 2560, 1440, 1.0);
        assert_eq!(LEFT.fitted(&[&laptop, &desk]), LEFT);
        let on_laptop = Placement { size: (1334, 648), corner: Some((16, 32)), ..LEFT };
        assert_eq!(LEFT.fitted(&[&laptop]), on_laptop);
        assert_eq!(LEFT.fitted(&[&laptop, &monitor(1366, 2560, 1440, 2.0)]), on_laptop);
    }

    #[test]
    fn a_placement_that_makes_no_sense_is_fitted_like_the_first() {
        let monitors = [&monitor(0, 1920, 1080, 1.0)];
        for (size, corner) in [((1, 1), None), ((u16::MAX, 800), None), ((1280, 800), Some((i32::MAX, i32::MIN)))] {
            let odd = Placement { size, corner, maximised: false };
            assert_eq!(odd.fitted(&monitors), Placement::default().fitted(&monitors));
        }
    }

    #[test]
    fn a_placement_of_version_1_opens_whole() {
        let home = tempfile::tempdir().unwrap();
        std::fs::write(home.path().join("window.ron"), VERSION_1).unwrap();
        assert_eq!(Placement::file(&Folder::new(home.path())).load(), (LEFT, None));
    }
}
