//! The answer to every case of every problem, against programs that share no code with the judge.

use hanoi_judge::Problem;
use hanoi_output::Destination;
use num_bigint::BigUint;

fn pairs(n: u32, [from, spare, to]: [u8; 3], moves: &mut Vec<(u8, u8)>) {
    if n > 0 {
        pairs(n - 1, [from, to, spare], moves);
        moves.push((from, to));
        pairs(n - 1, [spare, from, to], moves);
    }
}

fn listed(n: u32, line: fn(&(u8, u8)) -> String, separator: &str) -> String {
    let mut moves = Vec::new();
    pairs(n, [1, 2, 3], &mut moves);
    moves.iter().map(line).collect::<Vec<_>>().join(separator)
}

fn count_and_moves(n: u32) -> String {
    let moves =
        if n <= 20 { listed(n, |(from, to)| format!("{from} {to}\n"), "") } else { String::new() };
    format!("{}\n{moves}", (1_u128 << n) - 1)
}

/// The peg, counted from 0, of each disk from the largest down, after `k` moves.
fn places(n: u32, mut k: u128, [mut from, mut spare, mut to]: [usize; 3]) -> Vec<usize> {
    let mut pegs = Vec::new();
    for half in (0..n).rev().map(|smaller| 1 << smaller) {
        if k < half {
            pegs.push(from);
            (spare, to) = (to, spare);
        } else {
            pegs.push(to);
            (k, from, spare) = (k - half, spare, from);
        }
    }
    pegs
}

fn one_move(n: u32, k: u128) -> String {
    let mut changes = places(n, k - 1, [0, 1, 2]).into_iter().zip(places(n, k, [0, 1, 2]));
    let (from, to) = changes.find(|(before, after)| before != after).unwrap();
    format!("{} {}\n", from + 1, to + 1)
}

fn pile_sizes(n: u32, k: u128) -> String {
    let pegs = places(n, k, if n % 2 == 1 { [0, 2, 1] } else { [0, 1, 2] });
    let [a, b, c] = [0, 1, 2].map(|peg| pegs.iter().filter(|&&place| place == peg).count());
    format!("{a} {b} {c}\n")
}

fn moves_remaining(lines: &[Vec<u128>]) -> Option<u128> {
    let piles: Vec<&[u128]> = lines.iter().map(|line| &line[1..]).collect();
    let (mut remaining, [mut from, mut spare, mut to]) = (0, [0, 1, 2]);
    for disk in (1..=piles.concat().len() as u128).rev() {
        if piles[from].contains(&disk) {
            (remaining, spare, to) = (remaining + (1 << (disk - 1)), to, spare);
        } else if piles[to].contains(&disk) {
            (from, spare) = (spare, from);
        } else {
            return None;
        }
    }
    piles.iter().all(|pile| pile.iter().rev().is_sorted()).then_some(remaining)
}

/// Frame and Stewart's rule, by trying every split. No best split puts over 150 disks aside.
fn four_peg_counts() -> Vec<BigUint> {
    let mut counts = vec![BigUint::ZERO];
    for n in 1..=10_000 {
        let split = |k: usize| (&counts[n - k] << 1) + (BigUint::ONE << k) - 1_u8;
        counts.push((1..=n.min(150)).map(split).min().unwrap());
    }
    counts
}

fn expected(problem: Problem, input: &str, four_pegs: &[BigUint]) -> String {
    let numbers = |line: &str| line.split(' ').map(|word| word.parse().unwrap()).collect();
    let lines: Vec<Vec<u128>> = input.lines().map(numbers).collect();
    let n = lines[0][0] as u32;
    let counts = lines.iter().map(|line| &four_pegs[line[0] as usize]);
    match problem.to_string().as_str() {
        "boj-1914" | "boj-11729" | "cses-2165" => count_and_moves(n),
        "programmers-12946" => format!("[{}]\n", listed(n, |(a, b)| format!("[{a},{b}]"), ",")),
        "boj-23250" => one_move(n, lines[0][1]),
        "uva-254" => {
            lines[..lines.len() - 1].iter().map(|l| pile_sizes(l[0] as u32, l[1])).collect()
        }
        "boj-15075" => moves_remaining(&lines).map_or("No\n".into(), |moves| format!("{moves}\n")),
        "boj-9942" => {
            (1..).zip(counts).map(|(case, count)| format!("Case {case}: {count}\n")).collect()
        }
        "uva-10254" => counts.map(|count| format!("{count}\n")).collect(),
        other => panic!("{other} needs a second solution here"),
    }
}

#[test]
fn every_case_gets_the_answer_that_a_second_solution_finds() {
    let four_pegs = four_peg_counts();
    for &problem in Problem::ALL {
        assert_eq!(problem.name().parse(), Ok(problem));
        assert!(problem.cases().len() > 10, "{problem}");
        for input in problem.cases() {
            let mut answer = Vec::new();
            problem.answer(input.as_bytes(), &mut Destination::writer(&mut answer)).unwrap();
            assert!(
                answer == expected(problem, &input, &four_pegs).as_bytes(),
                "{problem}: {input}"
            );
        }
    }
}
