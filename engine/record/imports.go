package record

import (
	"errors"
	"strconv"
	"strings"
)

// Imported is what a trial or tally keeps of the table that it came from.
// Those that 0.1.0 imported have none of it.
type Imported struct {
	Import ID `json:"import,omitzero" cbor:"80,keyasint,omitzero"`
	// Unsigned is set if the row named no instructor, so the entry names whoever imported it.
	Unsigned bool `json:"unsigned,omitempty" cbor:"81,keyasint,omitempty"`
	// Dates is the order in which its date was read, if the other would give another day.
	Dates string `json:"dates,omitempty" cbor:"82,keyasint,omitempty"`
	// Label is a checksum of the row's session label, if it had one.
	Label int64 `json:"sitting,omitempty" cbor:"83,keyasint,omitempty"`
}

// Imported returns what b keeps of its table.
func (b *Body) Imported() Imported {
	switch {
	case b.Trial != nil:
		return b.Trial.Imported
	case b.Tally != nil:
		return b.Tally.Imported
	}
	return Imported{}
}

// IsImported reports whether b was a row of a table. The sources of what is
// typed in begin with a slash, which no file's name does.
func (b *Body) IsImported() bool {
	file := b.File()
	return file != "" && !strings.HasPrefix(file, "/")
}

// ImportID returns the import that brought e, or zero. One made by 0.1.0 is known
// by its file and its moment.
func (e *Entry) ImportID() ID {
	if id := e.Imported().Import; !id.IsZero() || !e.IsImported() {
		return id
	}
	return Derive(ID{}, "import", AnonymousFile(e.File()), strconv.FormatInt(int64(e.Recorded), 10))
}

// Twins says that some rows are in the log twice, and each pair counts once.
type Twins struct {
	Pairs []Twin `json:"pairs" cbor:"1,keyasint"`
	// Reread is set if each Second is a new reading of its First, as under another
	// course. Otherwise two laptops imported one sheet.
	Reread bool `json:"reread,omitempty" cbor:"2,keyasint,omitempty"`
}

func (*Twins) traits() traits { return traits{order: asRecorded, owner: TheLearner} }

// Twin is two entries for one row.
type Twin struct {
	_      struct{} `cbor:",toarray"`
	First  ID       `json:"first"`
	Second ID       `json:"second"`
}

// Retraction undoes an import whole, or restores it.
type Retraction struct {
	Import ID   `json:"import"           cbor:"1,keyasint"`
	Undone bool `json:"undone,omitempty" cbor:"2,keyasint,omitempty"`
}

func (*Retraction) traits() traits { return traits{order: asRecorded, owner: TheLearner} }

func (r *Retraction) validate() error {
	if r.Import.IsZero() {
		return errors.New("its retraction names no import")
	}
	return nil
}
