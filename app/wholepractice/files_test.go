package wholepractice

import (
	"archive/zip"
	"bytes"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"foothold/app/sharing/backup"
	"foothold/app/sharing/transfer"
	"foothold/app/storage/archive"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/record"
)

func (l *laptop) another() *laptop {
	return pick(l.practice, slices.DeleteFunc(slices.Clone(l.laptops), func(other *laptop) bool { return other == l }))
}

func (l *laptop) mergeBackup() bool {
	other := l.another()
	l.say("from", other.name)
	l.mergeFrom(other)
	return true
}

// mergeBundle takes a child whom no session has been moved to or from. Half of a move is not the truth yet.
func (l *laptop) mergeBundle() bool {
	other := l.another()
	c := other.someChild()
	if c == nil || slices.ContainsFunc(l.order, func(p *part) bool {
		return len(p.work.movedTo) > 0 && (p.work.first == c || slices.Contains(p.work.movedTo, c))
	}) {
		return false
	}
	l.say(c.name, "from", other.name)
	l.merge(other.pack(other.id(c)))
	l.knows.learn(other.knows.only(c))
	return true
}

func (l *laptop) bringInStep() bool {
	first, others := l.laptops[0], l.laptops[1:]
	for _, other := range others {
		first.mergeFrom(other)
	}
	for _, other := range others {
		other.mergeFrom(first)
		other.check()
		want.Equal(l.t, other.name+" beside "+first.name, other.picture(), first.picture())
	}
	return true
}

func (l *laptop) backUp() bool {
	l.backups = append(l.backups, packed{l.pack(record.ID{}), l.knows.clone()})
	return true
}

func (l *laptop) restore() bool {
	if len(l.backups) == 0 {
		return false
	}
	b := pick(l.practice, l.backups)
	l.say(filepath.Base(b.path))
	must.Get(l.Restorer.Restore(task, backup.Source{Path: b.path}))
	l.restart()
	l.knows = b.knows.clone()
	l.forgetErased()
	l.wantNoTraceOfTheErased()
	return true
}

// erase is done on each laptop in turn, as a parent's request would be. Meanwhile no merge brings the child back.
func (l *laptop) erase() bool {
	c := l.someChild()
	if c == nil || l.dice.IntN(2) == 0 {
		return false
	}
	l.say(c.name)
	l.bringInStep()
	isUnsure := func(p *part) bool {
		return p.work.isDisputed && (p.work.first == c || slices.Contains(p.work.movedTo, c))
	}
	// A record that a restore took away, and that was never joined, is a namesake's for all that Foothold can tell.
	if len(l.state(c).Joined)+1 < c.records || slices.ContainsFunc(l.order, isUnsure) {
		return true
	}
	c.isErased = true
	for _, p := range l.order {
		p.work.isErased = p.work.isErased || l.knows.holder(p.work) == c
	}
	for _, each := range l.laptops {
		must.Get(each.Eraser.Erase(task, each.id(c), false))
		each.restart()
		each.merge(l.laptops[2].pack(record.ID{}))
		each.forgetErased()
		each.check()
		each.wantNoTraceOfTheErased()
	}
	return true
}

func (l *laptop) forgetErased() {
	l.knows.forget(func(w *work) bool { return w.isErased || l.knows.holder(w).isErased })
}

func (l *laptop) wantNoTraceOfTheErased() {
	var words []string
	for _, c := range l.children {
		if c.isErased {
			words = append(words, c.name, c.secret)
		}
	}
	for _, p := range l.order {
		if p.work.isErased {
			words = append(words, p.work.word)
		}
	}
	l.wantNone(l.dataDir(), words)
}

// export writes one child's files, which must say nothing of any other.
func (l *laptop) export() bool {
	c := l.someChild()
	if c == nil {
		return false
	}
	l.say(c.name)
	var words []string
	for _, other := range l.children {
		if other != c {
			words = append(words, other.name, other.secret)
		}
	}
	for w := range l.knows.notes {
		if l.knows.holder(w) != c && !w.isDisputed {
			words = append(words, w.word)
		}
	}
	everything := l.newFile(".zip")
	must.Do(l.Exports.Save(task.Ctx, everything, transfer.ExportOptions{Data: transfer.Everything, Learner: l.id(c)}, nil))
	l.wantNone(everything, words)
	l.wantNone(l.pack(l.id(c)), words)
	return true
}

func (l *laptop) wantNone(root string, words []string) {
	must.Do(filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || len(words) == 0 {
			return err
		}
		content := bytes.ToLower(append([]byte(path), contentOf(path)...))
		for _, word := range words {
			if bytes.Contains(content, bytes.ToLower([]byte(word))) {
				l.t.Errorf("%s holds %s", path, word)
			}
		}
		return nil
	}))
}

// contentOf looks inside archives, since compression hides nothing.
func contentOf(path string) (content []byte) {
	switch filepath.Ext(path) {
	case backup.Extension:
		file := must.Get(archive.Open(path))
		defer file.Close()
		for item, err := range file.Items(nil) {
			content = append(content, must.Get(item, err).Content...)
		}
	case ".zip":
		files := must.Get(zip.OpenReader(path))
		defer files.Close()
		for _, file := range files.File {
			content = append(content, must.Get(io.ReadAll(must.Get(file.Open())))...)
		}
	default:
		content = must.Get(os.ReadFile(path))
	}
	return content
}
