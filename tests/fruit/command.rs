use assert_cmd::assert::Assert;
use assert_cmd::cargo::cargo_bin_cmd;

const HEADER: &str = "spin,slots,outcome,paid,purse,machine,free_plays";

fn fruit(args: &str) -> Assert {
    cargo_bin_cmd!("parlour").arg("fruit").args(args.split_whitespace()).assert()
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

#[test]
fn it_prints_the_ledger() {
    fruit("--seed 0 --spins 3").success().stderr("").stdout(format!(
        "{HEADER}\n\
         1,white white black yellow,adjacent,5.00,24.00,46.00,0\n\
         2,white green black white,nothing,0.00,23.00,47.00,0\n\
         3,white white yellow black,adjacent,5.00,27.00,43.00,0\n"
    ));
}

#[test]
fn it_stops_when_the_player_cannot_pay() {
    fruit("--seed 0 --stake 0.20 --purse 20p --float 0 --prize 1").success().stdout(format!(
        "{HEADER}\n\
         1,white white black yellow,adjacent,0.20,0.20,0.00,0\n\
         2,white green black white,nothing,0.00,0.00,0.20,0\n"
    ));
}

#[test]
fn a_shared_machine_says_who_played() {
    fruit("--seed 0 --spins 2 --players 2").success().stdout(format!(
        "{HEADER},player\n\
         1,white white black yellow,adjacent,5.00,24.00,46.00,0,1\n\
         2,white green black white,nothing,0.00,19.00,47.00,0,2\n"
    ));
}

#[test]
fn a_chosen_seed_is_shown_and_replays_the_100_plays() {
    let first = fruit("--purse 100").success().get_output().clone();
    assert_eq!(text(&first.stdout).lines().count(), 101);
    let seed = text(&first.stderr).strip_prefix("Seed: ").unwrap();
    fruit(&format!("--purse 100 --seed {seed}")).stdout(first.stdout);
}

#[test]
fn a_bad_amount_is_refused_by_name() {
    fruit("--stake 0")
        .code(1)
        .stdout("")
        .stderr("parlour: --stake 0: The stake must be at least 1p.\n");
    fruit("--purse -1").code(1).stderr("parlour: --purse -1: An amount cannot be negative.\n");
    fruit("--spins many").code(2);
}

#[test]
fn hold_and_spin_gives_the_house_its_edge_in_the_same_columns() {
    let run = fruit("--game holds --seed 1 --purse 100000 --spins 100000").success().stderr("");
    let ledger = text(&run.get_output().stdout);
    assert_eq!(ledger.lines().next(), Some(HEADER));
    let mut paid = 0.0;
    for row in ledger.lines().skip(1) {
        let cells: Vec<&str> = row.split(',').collect();
        let pounds = |column: usize| cells[column].parse::<f64>().unwrap();
        let prizes = [("jackpot", 5.0), ("different", 2.0), ("adjacent", 1.0), ("nothing", 0.0)];
        assert!(prizes.contains(&(cells[2], pounds(3))), "{row}");
        assert_eq!((pounds(4) + pounds(5), cells[6]), (100_000.0, "0"), "{row}");
        paid += pounds(3);
    }
    // One play's prize has a standard deviation under 2, so this is three standard errors.
    assert!((paid / 100_000.0 - 971.0 / 1024.0).abs() < 0.019, "{paid}");
}

#[test]
fn hold_and_spin_is_for_one_player_who_can_pay() {
    fruit("--game holds --seed 1 --purse 0.99").success().stdout(format!("{HEADER}\n"));
    fruit("--game holds --players 2").code(1);
}
