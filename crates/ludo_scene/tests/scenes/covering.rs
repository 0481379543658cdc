//! Nothing that a scene places covers a target, or a piece that the chain is about.

use ludo_look::art::Picture;
use ludo_scene::{Bounds, Mark, Scene, Sign};
use rand::seq::IndexedRandom;

use crate::games::for_each_moment;

fn targets(scene: &Scene) -> Vec<Bounds> {
    scene.pickable().filter(|(spot, _)| scene.targets.contains(spot)).map(|(_, bounds)| bounds).collect()
}

fn victims_and_chosen(scene: &Scene) -> Vec<Bounds> {
    let pawn = |mark: &Mark| match *mark {
        Mark::Victim(id) | Mark::Chosen(id) => scene.pawn(id),
        _ => None,
    };
    scene.marks.iter().filter_map(pawn).map(|pawn| pawn.bounds(&scene.framing)).collect()
}

#[track_caller]
fn assert_clear(placed: Bounds, kept: &[Bounds], scene: &Scene) {
    assert!(!kept.iter().any(|kept| kept.overlaps(placed)), "{placed:?} covers something in {scene:?}");
}

#[test]
fn no_sign_ring_or_caption_covers_a_target_and_no_chain_its_victims() {
    let mut signs = 0;
    let mut captions_with_victims = 0;
    for_each_moment(1200, |moment, random| {
        for choices in moment.random_way(random) {
            let focused = choices.choices().choose(random);
            for framing in moment.framings() {
                let scene = moment.scene(&choices, focused, framing);
                let targets = targets(&scene);
                // A trap cannot step aside, so it only keeps off the middle of each pawn.
                let is_trap = |sign: &&Sign| matches!(sign.picture, Picture::Card("banana"));
                let (traps, others): (Vec<_>, Vec<_>) = scene.signs.iter().partition(is_trap);
                for (trap, pawn) in traps.iter().flat_map(|trap| scene.pawns.iter().map(move |pawn| (trap, pawn))) {
                    assert!(!trap.bounds.contains(pawn.bounds(&framing).centre()), "{trap:?} hides {pawn:?}");
                }
                for sign in others {
                    // A die in the corner of a square is that square's label, and a part of it.
                    let is_die = matches!(sign.picture, Picture::DieFace(_));
                    let is_its_square = |target: &Bounds| {
                        is_die && target.centre().abs_diff_eq(framing.lens.project(sign.anchor), 0.001)
                    };
                    let others: Vec<_> = targets.iter().copied().filter(|target| !is_its_square(target)).collect();
                    assert_clear(sign.bounds, &others, &scene);
                }
                signs += scene.signs.len();
                let Some(place) = scene.chain_place else { continue };
                let victims = victims_and_chosen(&scene);
                for placed in place.caption.into_iter().chain([place.ring_bounds()]) {
                    assert_clear(placed, &targets, &scene);
                    assert_clear(placed, &victims, &scene);
                }
                captions_with_victims += usize::from(place.caption.is_some() && !victims.is_empty());
            }
        }
    });
    assert!(signs > 1000 && captions_with_victims > 100, "{signs} signs, {captions_with_victims} captions");
}

#[test]
fn whatever_waits_for_answers_has_its_chain() {
    let mut rounds = 0;
    for_each_moment(600, |moment, random| {
        let seen = moment.seen;
        let Some(round) = seen.table.round() else { return };
        if seen.showing.is_up_to_date {
            let scene = moment.scene(&moment.random_way(random)[0], None, moment.framings()[0]);
            let chain = scene.chain.unwrap_or_else(|| panic!("{round:?} after {:?}", seen.latest(Some)));
            assert_eq!((chain.player, chain.answers.len()), (seen.table.turn(), round.nopes.into()));
            rounds += 1;
        }
    });
    assert!(rounds > 100, "{rounds}");
}
