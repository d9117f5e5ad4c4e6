//! The island's shape, and what a moving point hits on it.

use nalgebra::vector;
use triad_camera::rotation::Vec3;
use triad_sim::landscape::{
    ARCH, FLAT_RADIUS, HALF_WIDTH, Obstacle, SEA_LEVEL, bridge, canyon_centre, collision,
    depth_under_surface, ground_height, surface_height, trees,
};

fn random_point(random: &mut fastrand::Rng, reach: f64, top: f64) -> Vec3 {
    let [x, y, z] = [(); 3].map(|()| random.f64());
    Vec3::new((2.0 * x - 1.0) * reach, y * top, (2.0 * z - 1.0) * reach)
}

#[test]
fn the_ground_is_level_near_the_pool_and_has_no_step_anywhere() {
    let mut random = fastrand::Rng::with_seed(1);
    let (mut highest, mut sea_places) = (0.0_f64, 0);
    for _ in 0..100_000 {
        let place = random_point(&mut random, 1100.0, 0.0).xz();
        let height = surface_height(place);
        assert!(place.norm() > FLAT_RADIUS || height == 0.0, "{place}");
        assert!(place.amax() < HALF_WIDTH - 20.0 || ground_height(place) < SEA_LEVEL - 4.5, "{place}");
        assert!((surface_height(place + vector![0.3, 0.4]) - height).abs() < 4.0, "{place}");
        highest = highest.max(height);
        sea_places += usize::from(height == SEA_LEVEL);
    }
    // The renderer and the test for collisions both count on the upper limit.
    assert!((180.0..240.0).contains(&highest), "{highest}");
    assert!((40_000..70_000).contains(&sea_places), "{sea_places}");
}

#[test]
fn there_is_room_along_the_canyon_under_the_bridge_and_through_the_arch() {
    let over_river = |z: i32| Vec3::new(canyon_centre(z.into()), 8.0, z.into());
    for z in (-900..140).step_by(5) {
        assert_eq!(collision(over_river(z), over_river(z + 5)), None, "{z}");
    }
    assert_eq!(collision(over_river(-300), over_river(-300) + Vec3::x() * 60.0), Some(Obstacle::Ground));
    let deck = bridge().centre;
    assert_eq!(collision(deck - Vec3::y() * 40.0, deck + Vec3::y() * 9.0), Some(Obstacle::Bridge));
    assert_eq!(collision(deck - Vec3::y() * 9.0, deck - Vec3::y() * 90.0), Some(Obstacle::Water));

    let past_arch = |height: f64| {
        let middle = ARCH.foot + Vec3::y() * height;
        collision(middle - Vec3::x() * 50.0, middle + Vec3::x() * 50.0)
    };
    assert_eq!([15.0, ARCH.height, 70.0].map(past_arch), [None, Some(Obstacle::Arch), None]);
}

#[test]
fn every_tree_stands_on_the_ground_and_is_hit_at_the_edge_of_its_crown() {
    let trees = trees::all();
    assert!(trees.len() > 500);
    for tree in trees {
        assert_eq!(tree.foot.y, surface_height(tree.foot.xz()));
        for side in [Vec3::x(), Vec3::z(), -Vec3::x(), -Vec3::z()] {
            let edge = tree.crown_centre + side * 0.98 * tree.crown_radius;
            assert_eq!(collision(edge, edge), Some(Obstacle::Tree), "{tree:?}");
        }
    }
}

#[test]
fn a_long_move_hits_the_ground_if_any_point_on_the_way_is_under_it() {
    let mut random = fastrand::Rng::with_seed(2);
    let mut hits = 0;
    for _ in 0..300 {
        let [from, to] = [(); 2].map(|()| random_point(&mut random, 900.0, 130.0));
        let mut on_the_way = (1..=500).map(|step| from.lerp(&to, f64::from(step) / 500.0));
        if on_the_way.any(|point| point.y < surface_height(point.xz()) - 3.0) {
            hits += 1;
            let far_behind = from + (from - to) * 1e6;
            assert!(collision(from, to).is_some() && collision(far_behind, to).is_some(), "{from} {to}");
        }
    }
    assert!(hits > 50);
    assert_eq!(collision(Vec3::new(-1e9, 250.0, 0.0), Vec3::new(1e9, 250.0, 0.0)), None);
}

#[test]
fn the_pool_is_not_under_the_ground() {
    let depths =
        [[0.0, -1.0, 0.0], [20.0, -1.0, 0.0], [0.0, -9.0, 0.0], [5000.0, -1.0, 0.0], [5000.0, -5.0, 0.0]]
            .map(|point| depth_under_surface(point.into()));
    assert_eq!(depths, [None, Some(1.0), Some(9.0), None, Some(2.0)]);
}
