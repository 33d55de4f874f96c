package chessrules

// #include "binding.h"
import "C"

import "unsafe"

// An Answer says whether a side can still mate by any series of legal moves (Art. 5.2.2, 6.9).
type Answer struct {
	Verdict Verdict
	Proof   Proof  // With VerdictNo.
	Line    []Move // With VerdictYes: legal moves that lead to mate, seldom the shortest.
	Nodes   int64  // How much of the budget was spent.
}

// A Budget bounds a search. Zero stands for DefaultSolverNodes or DefaultSolverBytes.
type Budget struct{ Nodes, Bytes int64 }

// CanMate decides whether a side can still mate, under the default budget.
func (p *Position) CanMate(side Color) (Answer, error) {
	solver := NewSolver()
	defer solver.Close()
	return solver.CanMate(p, side, Budget{})
}

// QuickProof returns a cheap proof that a side can never mate, or NoProof, which says nothing.
func (p *Position) QuickProof(side Color) Proof {
	defer p.lock().Unlock()
	return Proof(C.cr_position_quick_proof(p.c(), C.cr_color(side)))
}

// Message says in words why a side cannot mate.
func (p Proof) Message(side Color, language Language) string {
	return orZero(text(func(o output) C.cr_status {
		return C.cr_proof_message(C.cr_proof(p), C.cr_color(side), C.cr_language(language),
			o.text(), o.capacity, o.count, o.err)
	}))
}

// A Solver keeps the memory of the search for a mate from one query to the next.
type Solver struct{ object }

func (s *Solver) c() *C.cr_solver { return (*C.cr_solver)(raw(argument(s))) }

func ownSolver(solver *C.cr_solver) *Solver {
	return &Solver{own(unsafe.Pointer(solver), func(p unsafe.Pointer) {
		C.cr_solver_free((*C.cr_solver)(p))
	})}
}

// NewSolver returns a solver, which is small until a query needs more.
func NewSolver() *Solver {
	var made *C.cr_solver
	err := call(func(s *scratch) C.cr_status { return C.cr_solver_new(&made, &s.err) })
	return orZero(ownSolver(made), err)
}

// Clone returns an independent solver.
func (s *Solver) Clone() *Solver {
	var made *C.cr_solver
	err := call(func(t *scratch) C.cr_status {
		return C.cr_solver_clone(s.c(), &made, &t.err)
	}, s.held())
	return orZero(ownSolver(made), err)
}

// CanMate decides whether a side can still mate, with the help of both players. A spent budget is
// VerdictUnknown, not an error. The same question gets the same answer on every machine.
func (s *Solver) CanMate(position *Position, side Color, budget Budget) (Answer, error) {
	answer := C.cr_answer{size: C.sizeof_cr_answer}
	var line []Move
	err := call(func(t *scratch) C.cr_status {
		status := C.cr_solver_can_mate(s.c(), position.c(), C.cr_color(side),
			C.int64_t(budget.Nodes), C.int64_t(budget.Bytes), &answer, &t.err)
		if status != C.CR_OK || answer.plies == 0 {
			return status
		}
		line = make([]Move, answer.plies)
		return C.cr_solver_line(s.c(), (*C.cr_move)(&line[0]), C.size_t(len(line)), &t.count, &t.err)
	}, s.held(), argument(position))
	return Answer{Verdict(answer.verdict), Proof(answer.proof), line, int64(answer.nodes)}, err
}
