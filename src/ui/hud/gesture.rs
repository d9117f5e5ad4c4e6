//! Clicks and drags on the views. They are read from the raw events, so that a drag
//! which begins and ends within one slow frame still counts in full.

use egui::{Event, PointerButton, Pos2, Rect, Vec2};

/// A press that strays no farther than this, in pixels, is a click.
const CLICK_PIXELS: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Click(Pos2),
    Drag(Vec2),
}

#[derive(Clone, Copy)]
struct Press {
    view: usize,
    from: Pos2,
    is_drag: bool,
}

#[derive(Default)]
pub struct Gestures {
    press: Option<Press>,
    /// A press that closes a menu or a text box does nothing else.
    was_busy: bool,
}

impl Gestures {
    /// Each gesture comes with the index of the view in which it began.
    pub fn read(&mut self, ui: &egui::Ui, views: &[Rect]) -> Vec<(usize, Gesture)> {
        let context = ui.ctx();
        let mut gestures = Vec::new();
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } => {
                    let is_free =
                        !self.was_busy && context.layer_id_at(pos).is_none_or(|layer| layer == ui.layer_id());
                    let view = views.iter().position(|view| view.contains(pos)).filter(|_| is_free);
                    self.press = view.map(|view| Press { view, from: pos, is_drag: false });
                }
                Event::PointerButton { button: PointerButton::Primary, pressed: false, .. } => {
                    gestures.extend(
                        self.press
                            .take()
                            .filter(|press| !press.is_drag)
                            .map(|press| (press.view, Gesture::Click(press.from))),
                    );
                }
                Event::PointerMoved(to) => {
                    let Some(press) = &mut self.press else { continue };
                    press.is_drag |=
                        press.from.distance(to) * context.pixels_per_point() > CLICK_PIXELS + 0.01;
                    if press.is_drag {
                        let moved = to - std::mem::replace(&mut press.from, to);
                        match gestures.last_mut() {
                            Some((view, Gesture::Drag(total))) if *view == press.view => *total += moved,
                            _ => gestures.push((press.view, Gesture::Drag(moved))),
                        }
                    }
                }
                Event::WindowFocused(false) => self.press = None,
                _ => {}
            }
        }
        self.was_busy = context.any_popup_open() || context.text_edit_focused();
        gestures
    }
}
