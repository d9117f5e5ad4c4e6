//! Gives the bars, the open tab and the messages their regions of the screen.

use egui::{Align, Rect, Ui, UiBuilder};
use triad_sim::input::Command;
use triad_sim::simulator::{Activity, Simulator};

use super::Overlay;
use crate::ui::bars::key_strip::{self, Clicked};
use crate::ui::bars::more_menu::MoreMenu;
use crate::ui::bars::{top_bar, touch_controls};
use crate::ui::hud::Views;
use crate::ui::hud::highlight::Highlights;
use crate::ui::layout::{Layout, Regions};
use crate::ui::panel::Panel;
use crate::ui::request::Request;
use crate::ui::tabs::{self, lessons};
use crate::ui::{notices, race};

impl Overlay {
    pub(super) fn show_bars(
        &mut self,
        ui: &mut Ui,
        regions: &Regions,
        simulator: &Simulator,
        requests: &mut Vec<Request>,
    ) {
        let (palette, across) = (self.palette(), egui::Layout::left_to_right(Align::Center));
        let more_menu = MoreMenu {
            convention: self.convention(simulator),
            settings: &mut self.settings,
            chosen_convention: &mut self.chosen_convention,
            largest_scale: self.largest_scale,
            can_copy_link: self.can_copy_link,
        };
        if let Some(rect) = regions.top_bar {
            let mut bar = region(ui, "top bar", rect, across);
            top_bar::show(
                &mut bar,
                palette,
                simulator,
                self.is_recording,
                self.has_code_tab,
                more_menu,
                requests,
            );
        }
        let strip = region(ui, "keys", regions.key_strip, across);
        if self.is_touch {
            self.touch_keys = touch_controls::show(&strip, palette, self.key_map, simulator);
            return;
        }
        match key_strip::show(&strip, palette, self.key_map, simulator) {
            Some(Clicked::Home) => requests.push(Command::Home.into()),
            Some(Clicked::Help) => self.shows_help = true,
            None => {}
        }
    }

    /// Shows the open tab's board and panel, and returns what the panel wants highlighted in the views.
    pub(super) fn show_tab(
        &mut self,
        ui: &mut Ui,
        regions: &Regions,
        views: &Views,
        simulator: &Simulator,
        requests: &mut Vec<Request>,
    ) -> Highlights {
        let (palette, down) = (self.palette(), egui::Layout::top_down(Align::Min));
        if let Some(rect) = regions.board {
            tabs::board(
                &mut region(ui, "board", rect, down),
                palette,
                views.convention,
                simulator,
                &self.paste,
                requests,
            );
        }
        let Some(panel_rect) = regions.panel else { return Highlights::default() };
        let (rigs, picture) = (&views.state.rigs, views.picture());
        let mut panel = Panel {
            palette,
            key_map: self.key_map,
            rig: rigs.first,
            convention: views.convention,
            chosen_convention: None,
            display: &views.state.display,
            picture: (picture.viewpoint, picture.rect.size()),
            state: &mut self.panel,
            requests,
            hovered_part: None,
            follows_point: false,
            part_height: None,
            is_in_lesson: simulator.lesson_session().is_some(),
            has_plain_signs: simulator.lesson_session().is_some_and(|session| session.lesson.is_markdown),
            is_in_scroll_area: false,
            accepts_edits: !simulator.is_animating_step(),
        };
        let show = if regions.is_board_in_panel { tabs::board_in_panel } else { tabs::panel };
        show(&mut region(ui, "panel", panel_rect, down), &mut panel, simulator, rigs, &mut self.paste);
        self.chosen_convention = self.chosen_convention.or(panel.chosen_convention);
        Highlights { hovered_part: panel.hovered_part, follows_point: panel.follows_point }
    }

    fn show_race_controls(
        &self,
        ui: &Ui,
        layout: &Layout,
        simulator: &Simulator,
        requests: &mut Vec<Request>,
    ) {
        let (palette, mut area) = (self.palette(), layout.main_area);
        area.max.y = layout.space_bar.map_or(area.bottom(), |bar| bar.top().max(area.top()));
        // The second camera has its attitude dial in the corner that these controls use.
        let corner_area = layout.pilots[0]
            .filter(|_| layout.pilots[1].is_some() && layout.outside == layout.inset)
            .unwrap_or(area);
        let has_buttons = layout.regions.is_some() && !self.is_picture;
        match simulator.world().race() {
            Some(race) => race::show_clock(ui, corner_area, simulator, race),
            None if has_buttons && simulator.shows_start_rings() && simulator.playing().is_none() => {
                race::show_menu(ui, corner_area, palette, simulator, requests)
            }
            None => {}
        }
        if has_buttons {
            requests.extend(race::show_card(ui, area, palette, simulator, self.can_copy_link, self.is_touch));
        }
    }

    /// Shows the messages that float over the scene.
    pub(super) fn show_messages(
        &mut self,
        ui: &Ui,
        layout: &Layout,
        simulator: &Simulator,
        requests: &mut Vec<Request>,
    ) {
        let palette = self.palette();
        self.offers_lesson &= !simulator.progress.offer_answered;
        let is_racing = simulator.world().race().is_some() || simulator.race_offer().is_some();
        self.show_race_controls(ui, layout, simulator, requests);
        match simulator.activity() {
            _ if layout.regions.is_none() || is_racing => {}
            Activity::TakingLesson(session) => {
                let bottom = layout.space_bar.map_or(layout.main_area.bottom(), |bar| bar.top());
                // A lone pilot's view has sky at its top. What the page is about may be at its very bottom.
                let is_at_top = layout.pilots[0] == Some(layout.main_area);
                lessons::feedback::show(ui, layout.main_area.with_max_y(bottom), is_at_top, palette, session)
            }
            Activity::Flying | Activity::Playing(_) if self.offers_lesson && layout.space_bar.is_none() => {
                lessons::offer(ui, layout.main_area, palette, requests)
            }
            _ => {}
        }
        let has_statuses = !self.is_hidden && simulator.lesson_session().is_none();
        let statuses = if has_statuses {
            notices::statuses(simulator, self.key_map, self.is_picture)
        } else {
            Vec::new()
        };
        requests.extend(
            self.notices.show(ui, layout.main_area, palette, statuses).into_iter().map(Request::from),
        );
    }
}

/// A child `Ui` that fills `rect` and cannot draw outside it.
fn region(ui: &mut Ui, name: &str, rect: Rect, layout: egui::Layout) -> Ui {
    let mut child = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(layout));
    child.set_clip_rect(rect.expand(3.0));
    child
}
