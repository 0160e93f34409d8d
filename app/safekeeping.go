package app

import (
	"foothold/app/sharing/backup"
	"foothold/app/sharing/erase"
	"foothold/app/sharing/keys"
	"foothold/app/sharing/merge"
)

// Safekeeping are the use cases that only the practice's own records have.
type Safekeeping struct {
	Backups    *backup.Backups
	SecondCopy backup.SecondCopy
	Packer     backup.Packer
	Sweeper    backup.Sweeper
	Restorer   backup.Restorer
	Merger     merge.Merger
	Eraser     erase.Eraser
	Keys       keys.Keys
}

func (h *Home) safekeepingOf(r *Records) *Safekeeping {
	own := backup.Records{Ledger: r.Ledger, Catalog: r.Catalog, Store: r.store, Editor: r.Editor}
	backups := backup.New(h.Data, own)
	return &Safekeeping{
		Backups:    backups,
		SecondCopy: backups.SecondCopy(),
		Packer:     backups.Packer,
		Sweeper:    backups.Sweeper,
		Restorer:   backups.Restorer(),
		Merger:     merge.Merger{Records: own, Data: h.Data, Backups: backups, Corrections: r.Corrections},
		Eraser:     erase.Eraser{Records: own, Data: h.Data, Sweeper: backups.Sweeper},
		Keys:       keys.Keys{Store: r.store, Cache: h.keyCache, Choices: h.KeyChoices, Sweeper: backups.Sweeper},
	}
}
