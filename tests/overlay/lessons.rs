//! Tests of the Lessons tab.

use egui_kittest::kittest::Queryable;
use triad_sim::lesson::{PageTask, course};
use triad_sim::simulator::LessonAction;

use crate::{Screen, assert_shows, click, labels, sized_after};

fn order(screen: &mut Screen, order: LessonAction) {
    screen.state_mut().simulator.apply_lesson_action(order);
    screen.run();
}

#[test]
fn the_offer_opens_lesson_one_where_a_wrong_answer_gets_its_reply() {
    let mut screen = sized_after([1280.0, 720.0], "");
    screen.state_mut().overlay.offers_lesson = true;
    screen.run();
    click(&mut screen, "New to cameras? Start lesson 1");
    assert!(!labels(&screen).iter().any(|label| label.contains("New to") || label.contains("Copy as code")));
    click(&mut screen, "Next ▶");
    screen.get_by_label_contains("(0,\u{a0}1,\u{a0}0)").click();
    screen.run();
    assert_shows(&screen, &["Not quite", "points at the sky", "2 of 5"]);
    click(&mut screen, "Skip");
    click(&mut screen, "Hint");
    assert_shows(&screen, &["front.y 0.00, needs at least 0.7", "Lift the nose"]);
    click(&mut screen, "Lessons");
    assert_shows(&screen, &["0 of 12 done", "page 3"]);
}

/// This test also fails if a page has a character that no embedded font can draw.
#[test]
fn every_page_fits_on_the_board_with_every_reply() {
    let mut screen = sized_after([1280.0, 720.0], "");
    order(&mut screen, LessonAction::Open(course()[0].clone()));
    for page in course().iter().flat_map(|lesson| &lesson.pages) {
        let replies: Vec<LessonAction> = match &page.task {
            PageTask::Read => Vec::new(),
            PageTask::Reach(_) => vec![LessonAction::Hint],
            PageTask::Predict { choices, .. } => (0..choices.len()).rev().map(LessonAction::Choose).collect(),
        };
        replies.into_iter().for_each(|reply| order(&mut screen, reply));
        let is_cut_off = |node: &egui_kittest::Node| {
            node.rect().left() < 900.0 && node.rect().top() < 676.0 && node.rect().bottom() > 668.0
        };
        let texts = screen
            .query_all_by(|node| node.bounding_box().is_some() && node.label().or(node.value()).is_some());
        assert_eq!(texts.filter(is_cut_off).count(), 0, "{}", page.title);
        order(&mut screen, LessonAction::Next);
    }
    assert_shows(&screen, &["0 of 12 done", "not finished"]);
}
