use fourfall_bot::bitboard::Style;
use fourfall_bot::{ComputerSeats, Terms, handling};
use fourfall_engine::{Game, Input, Micros, Move, Outcome, Setup};
use fourfall_testkit::mode;

const TERMS: Terms = Terms { style: Style::Attack, taps: 0, pace: None };

/// A versus game in which `computers` play at the second level.
fn versus(players: usize, computers: &[usize]) -> (Game, ComputerSeats) {
    let seats = ComputerSeats::new(computers.iter().map(|&player| (player, 600)), TERMS);
    let mut setup = Setup::seeded(1);
    setup.handling = vec![handling(600); players];
    let rules = mode(&format!("versus players.count={players}")).rules;
    (Game::new(rules, &setup).unwrap(), seats)
}

fn play(game: &mut Game, seats: &mut ComputerSeats, seconds: u64) {
    while !game.is_over() && game.now() < Micros::from_secs(seconds) {
        seats.think(game, 20_000);
        let until = game.now() + Micros::from_ms(8);
        while let Some((at, player)) = seats.next_due(game).filter(|&(at, _)| at <= until) {
            game.advance(at);
            if let Some(action) = seats.act(game, player) {
                game.apply(Input::new(at, player, action));
            }
        }
        game.advance(until);
    }
}

fn top_out(game: &mut Game, player: usize) {
    while game.outcome(player) == Outcome::Playing {
        game.play(player, Move::Drop);
    }
}

#[test]
fn computers_play_their_own_seats_and_no_others() {
    let (mut game, mut seats) = versus(3, &[1, 2]);
    play(&mut game, &mut seats, 10);
    let has_placed: Vec<bool> = game.seats().map(|seat| seat.pieces() > 0).collect();
    assert_eq!(has_placed, [false, true, true]);
    assert_eq!(seats.act(&game, 0), None);
}

#[test]
fn once_every_person_is_out_all_computers_but_one_give_up() {
    let (mut game, mut seats) = versus(4, &[1, 2, 3]);
    game.play(1, Move::Drop);
    top_out(&mut game, 0);
    play(&mut game, &mut seats, 5);
    assert_eq!(game.outcome(2), Outcome::Won);
    assert_eq!([1, 3].map(|player| game.wells()[player].tally().pieces), [1, 0]);
}

#[test]
fn a_tie_goes_to_the_lower_seat_and_nothing_is_due_after_the_end() {
    // Both of the computers that give up do so after the same pause.
    let (mut game, mut seats) = versus(4, &[3, 2, 1]);
    top_out(&mut game, 0);
    seats.think(&game, 1);
    assert_eq!(seats.next_due(&game).map(|(_, player)| player), Some(2));
    top_out(&mut game, 1);
    top_out(&mut game, 3);
    assert_eq!(seats.next_due(&game), None);
}

#[test]
fn computers_play_on_while_an_ally_of_a_person_does() {
    let mut seats = ComputerSeats::new((1..4).map(|player| (player, 600)), TERMS);
    let mut game = Game::new(mode("teams").rules, &Setup::seeded(1)).unwrap();
    while game.wells()[0].ending().is_none() {
        game.play(0, Move::Drop);
    }
    play(&mut game, &mut seats, 10);
    assert!(game.wells()[1..].iter().all(|well| well.ending().is_none()));
}
