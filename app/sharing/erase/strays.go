package erase

import (
	"foothold/app/sharing/backup"
	"foothold/app/storage/store"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// stray is an entry that lies, struck out, in the log of a learner under whom
// its session was recorded by mistake.
type stray struct {
	id     record.ID
	holder backup.Person
	isNote bool
	move   *record.Move
}

// straysEver is straysIn the records, and those that only a backup still has, because a restore took them from the records.
func (r Eraser) straysEver(task backup.Task, match func(stray) bool) (backup.Tombstones, error) {
	found, err := straysIn(r.Store, match)
	for replaced := range r.Data.Replaced(task.Part(0, 0), r.Store.Key()) {
		more, _ := straysIn(replaced, match)
		found = found.And(more)
	}
	return found, err
}

// straysIn returns those that match, which sees each with its session's last move,
// and so with the learner who has it now.
func straysIn(records *store.Store, match func(stray) bool) (found backup.Tombstones, err error) {
	var all []stray
	moves := map[record.ID]*record.Move{} // by session
	for _, row := range records.Rows() {
		log, err := records.Log(row.ID)
		if err != nil {
			return found, err
		}
		strays := learner.Strays(log)
		for i := range log {
			if move := strays[log[i].ID]; move != nil {
				all, moves[move.Session] = append(all, stray{log[i].ID, backup.PersonOf(row), log[i].Note != nil, move}), move
			}
		}
	}
	for _, s := range all {
		for next := s.move; next != nil; next = moves[next.Copy(next.Session)] {
			s.move = next
		}
		if match(s) {
			found.Entries, found.Holders = append(found.Entries, s.id), append(found.Holders, s.holder.IDs()...)
		}
	}
	return found, nil
}
