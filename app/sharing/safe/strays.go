package safe

import (
	"foothold/engine/learner"
	"foothold/engine/record"
)

// stray is an entry that lies, struck out, in the log of a learner under whom
// its session was recorded by mistake.
type stray struct {
	id     record.ID
	holder Person
	isNote bool
	move   *record.Move
}

// straysEver is strays, and those that only a backup still has, because a restore took them from the records.
func (k *Keeper) straysEver(task Task, match func(stray) bool) (erased, error) {
	found, err := k.strays(match)
	for _, b := range k.Backups() {
		if b.Occasion != beforeRestore {
			continue
		}
		// One that cannot be read is dealt with when the backups are swept.
		if u, unread := k.unpackBackup(task.part(0, 0), b.Path, k.Store.Key(), erased{}); unread == nil {
			more, _ := k.keeperOf(u.records).strays(match)
			found = found.and(more)
			u.close()
		}
	}
	return found, err
}

// strays returns those that match, which sees each with its session's last move,
// and so with the learner who has it now.
func (k *Keeper) strays(match func(stray) bool) (found erased, err error) {
	var all []stray
	moves := map[record.ID]*record.Move{} // by session
	for _, row := range k.Store.Rows() {
		log, err := k.Store.Log(row.ID)
		if err != nil {
			return found, err
		}
		strays := learner.Strays(log)
		for i := range log {
			if move := strays[log[i].ID]; move != nil {
				all, moves[move.Session] = append(all, stray{log[i].ID, personOf(row), log[i].Note != nil, move}), move
			}
		}
	}
	for _, s := range all {
		for next := s.move; next != nil; next = moves[next.Copy(next.Session)] {
			s.move = next
		}
		if match(s) {
			found.Entries, found.Holders = append(found.Entries, s.id), append(found.Holders, s.holder.ids()...)
		}
	}
	return found, nil
}
