use super::board::AuditBoard;
use super::clauses::ClauseRefuter;
use super::part::Part;
use crate::kernel::samples::puzzle;
use crate::kernel::solve;
use crate::position::Position;
use crate::rules::Model;
use crate::step::Truth;

/// Given every truth of the board, the search must agree with the fast solver on each candidate.
#[test]
fn the_search_refutes_exactly_the_wrong_candidates() {
    for seed in 0..6 {
        let grid = puzzle(if seed < 3 { 6 } else { 9 }, seed);
        let solution = solve(&grid).solution.unwrap();
        let model = Model::classic(grid.geometry());
        let mut board = AuditBoard::new(model.houses());
        grid.digits().for_each(|given| _ = board.write(given));
        let truths = Vec::from_iter(grid.geometry().cells().iter().map(Truth::cell));
        let parts = Vec::from_iter(truths.iter().map(|it| Part::new(&model, &board, it).unwrap()));
        let position = Position::new(&grid);
        for cell in position.empty_cells().iter().step_by(3) {
            for candidate in position.candidates(cell).in_cell(cell) {
                let mut supposing = board.clone();
                supposing.write(candidate);
                let refuted = ClauseRefuter::new(&parts).is_impossible(&supposing);
                assert_eq!(refuted, Ok(solution.get(cell) != Some(candidate.digit)));
            }
        }
    }
}
