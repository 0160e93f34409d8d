package library_test

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"foothold/app/courses/library"
)

// slowSave is how long a slow editor leaves a file empty or absent. It is an input, and nothing is waited for.
const slowSave = 150 * time.Millisecond

// watched is a library that is being watched, with each shelf that it has announced.
type watched struct {
	folder
	*library.Library
	shelves chan *library.Shelf
	stop    context.CancelFunc
}

func watch(t testing.TB, content files, names ...string) watched {
	f := newFolder(t, content)
	ctx, stop := context.WithCancel(t.Context())
	w := watched{folder: f, Library: f.open(names...), shelves: make(chan *library.Shelf, 100), stop: stop}
	f.must(w.Watch(ctx, func() { w.shelves <- w.Current() }))
	return w
}

func (w watched) next() *library.Shelf {
	w.t.Helper()
	select {
	case shelf := <-w.shelves:
		return shelf
	case <-time.After(10 * time.Second):
		w.t.Fatal("no change was announced")
		return nil
	}
}

func (w watched) expectNext(courses string, findings ...string) {
	w.t.Helper()
	w.expectShelf(w.next(), courses, findings...)
}

// awaitCourses is for a change of several steps, any of which may be announced.
func (w watched) awaitCourses(courses string) {
	w.t.Helper()
	for shelf := w.next(); listing(shelf.All()) != courses || len(shelf.Findings) > 0; {
		shelf = w.next()
	}
}

func (w watched) expectSilence() {
	w.t.Helper()
	select {
	case shelf := <-w.shelves:
		w.t.Errorf("a change was announced: %s %v", listing(shelf.All()), shelf.Findings)
	case <-time.After(300 * time.Millisecond):
	}
}

func TestEachWayToSaveIsOneReloadWithoutErrors(t *testing.T) {
	t.Parallel()
	edited := text("a", "B")
	for name, save := range map[string]func(watched){
		"in place": func(w watched) { w.write("c/a.yaml", edited) },
		"by renaming": func(w watched) {
			w.write("c/a.yaml.tmp", edited)
			w.move("c/a.yaml.tmp", "c/a.yaml")
		},
		"after moving the old file away": func(w watched) {
			w.move("c/a.yaml", "c/a.yaml~")
			time.Sleep(slowSave)
			w.write("c/a.yaml", edited)
		},
		"after leaving it empty": func(w watched) {
			w.write("c/a.yaml", "")
			time.Sleep(slowSave)
			w.write("c/a.yaml", edited)
		},
		"with the same size and time": func(w watched) {
			info, err := os.Stat(w.path("c/a.yaml"))
			w.must(err)
			w.write("c/a.yaml", edited)
			w.must(os.Chtimes(w.path("c/a.yaml"), info.ModTime(), info.ModTime()))
		},
	} {
		for _, path := range []string{"c", "c/a.yaml"} {
			t.Run(name+" under "+path, func(t *testing.T) {
				t.Parallel()
				w := watch(t, files{"c/a.yaml": text("a", "A")}, path)
				save(w)
				w.expectNext("a=B")
				w.expectSilence()
			})
		}
	}
}

func TestRecheckFindsAChangeOfWhichThereWasNoEvent(t *testing.T) {
	t.Parallel()
	w := watch(t, files{"c/a.yaml": text("a", "A"), "unwatched/notes.txt": ""}, "c")
	w.must(os.Link(w.path("c/a.yaml"), w.path("unwatched/a")))
	w.expectSilence()
	w.write("unwatched/a", text("a", "Longer"))
	w.Recheck()
	w.expectNext("a=Longer")
}

func TestWhatChangesNoCourseIsNotAnnounced(t *testing.T) {
	t.Parallel()
	w := watch(t, files{"a.yaml": text("a", "A")}, ".")
	w.write("a.yaml", text("a", "A"))
	w.write("notes.txt", "notes")
	w.write("new/compose.yaml", "services: {}")
	w.expectSilence()
}

func TestABrokenSaveShowsItsErrorAndKeepsTheCourse(t *testing.T) {
	t.Parallel()
	w := watch(t, files{"a.yaml": text("a", "A")}, ".")
	w.write("a.yaml", text("a", "B"))
	w.expectNext("a=B")
	w.write("a.yaml", broken)
	w.expectNext("a=B", "a.yaml:3 error")
	expect(t, w.Current().Origins["a"].LastGood, true)
	w.expectShelf(w.open(".").Current(), "a=B", "a.yaml:3 error")
	w.write("a.yaml", "")
	time.Sleep(slowSave)
	w.write("a.yaml", text("a", "C"))
	w.expectNext("a=C")
	expect(t, w.Current().Origins["a"].LastGood, false)
}

func TestAFileThatWasBrokenAtTheStartGetsTheSameGrace(t *testing.T) {
	t.Parallel()
	w := watch(t, files{"a.yaml": broken, "b.yaml": text("b", "B")}, ".")
	w.write("a.yaml", "")
	time.Sleep(slowSave)
	w.write("a.yaml", text("a", "A"))
	w.expectNext("a=A b=B")
}

func TestOnlyWhatChangedIsReadAgain(t *testing.T) {
	t.Parallel()
	w := watch(t, files{"a.yaml": text("a", "A"), "b.yaml": text("b", "B")}, ".")
	before := w.Current().Course("b")
	w.write("a.yaml", text("a", "New"))
	if w.next().Course("b") != before {
		t.Error("the other course was read again")
	}
}

func TestNewNestedAndMovedFoldersAreFollowed(t *testing.T) {
	t.Parallel()
	w := watch(t, files{"a.yaml": text("a", "A")}, ".")
	w.write("new/deep/er/b.yaml", text("b", "B"))
	w.expectNext("a=A b=B")
	w.move("new", "renamed")
	expect(t, w.next().Origins["b"], library.Origin{Path: w.path("renamed/deep/er/b.yaml")})
	w.write("renamed/deep/er/b.yaml", text("b", "Edited"))
	w.expectNext("a=A b=Edited")
	w.move("a.yaml", "renamed/z.yaml")
	w.expectNext("b=Edited a=A")
	w.remove("renamed/z.yaml")
	w.expectNext("b=Edited")
}

func TestAPathThatIsDeletedAndMadeAgainIsFollowed(t *testing.T) {
	t.Parallel()
	w := watch(t, files{"top/c/sub/a.yaml": text("a", "A")}, "top/c")
	w.remove("top")
	w.expectNext("", "top/c:0 error")
	w.write("top/c/sub/a.yaml", text("a", "B"))
	w.awaitCourses("a=B")
	w.write("staged/sub/a.yaml", text("a", "C"))
	w.move("top/c", "old")
	w.move("staged", "top/c")
	w.expectNext("a=C")
	w.write("top/c/sub/a.yaml", text("a", "D"))
	w.expectNext("a=D")
}

func TestALinkThatIsPointedElsewhereIsFollowed(t *testing.T) {
	t.Parallel()
	w := watch(t, files{"one/a.yaml": text("a", "A"), "two/a.yaml": text("a", "B")}, "link")
	for _, c := range []struct{ folder, courses string }{{"one", "a=A"}, {"two", "a=B"}} {
		w.must(os.Symlink(w.path(c.folder), w.path("next")))
		w.move("next", "link")
		w.awaitCourses(c.courses)
	}
}

func TestAFileByItselfIsFollowedThroughManySaves(t *testing.T) {
	t.Parallel()
	w := watch(t, files{"top/a.yaml": text("a", "A")}, "top/a.yaml")
	for _, name := range []string{"B", "C", "D"} {
		w.write("top/draft", text("a", name))
		w.move("top/draft", "top/a.yaml")
		w.expectNext("a=" + name)
	}
	w.move("top", "elsewhere")
	w.expectNext("", "top/a.yaml:0 error")
}

func TestLessonsAndMediaAreFollowed(t *testing.T) {
	t.Parallel()
	w := watch(t, files{"a.yaml": text("a", "A", "instruction: lessons/one/a.md")}, "a.yaml")
	w.write("lessons/one/a.md", "![](../../pictures/a.png)")
	w.expectNext("a=A", "lessons/one/a.md:1 warning")
	w.write("drafts/a.png", "one")
	w.move("drafts", "pictures") // so that it is never seen empty
	w.expectNext("a=A")
	w.write("pictures/a.png", "another")
	w.expectNext("a=A")
	w.write("lessons/one/a.md", "Reworded")
	expect(t, w.next().Course("a").Concepts[0].Points[0].Instruction.Markdown, "Reworded")
}

func TestAnAcademysMembersAreFollowed(t *testing.T) {
	t.Parallel()
	w := watch(t, academy("all"), "all/courses/b.yaml")
	w.write("all/courses/a.yaml", text("a", "Edited"))
	w.expectNext("b=B a=Edited")
}

func TestTheWatcherFollowsThePathsUntilItIsStopped(t *testing.T) {
	t.Parallel()
	w := watch(t, files{"one/a.yaml": text("a", "A"), "two/b.yaml": text("b", "B")}, "one")
	w.SetPaths([]string{w.path("two")})
	w.expectShelf(w.Current(), "b=B")
	w.expectNext("b=B")
	w.write("one/a.yaml", broken)
	w.write("two/b.yaml", text("b", "Edited"))
	w.expectNext("b=Edited")
	w.stop()
	w.write("two/b.yaml", text("b", "Unseen"))
	w.expectSilence()
}

func TestTheShelfEndsUpRightAfterAFlurry(t *testing.T) {
	t.Parallel()
	w := watch(t, files{"c/a.yaml": text("a", "A")}, "c")
	var others sync.WaitGroup
	others.Go(func() {
		for range 30 {
			w.SetPaths([]string{w.path("c")})
			_, _ = w.Media("a", "a.png")
		}
	})
	for i := range 30 {
		w.remove("c/sub")
		w.write("c/sub/deep/b.yaml", text("b", fmt.Sprint("B", i)))
		time.Sleep(time.Duration(i) * time.Millisecond) // gaps on both sides of the pause that ends a save
	}
	others.Wait()
	w.write("c/sub/deep/b.yaml", text("b", "Last"))
	w.awaitCourses("a=A b=Last")
}

// large is a course of 300 concepts and 1,000 problems, as wordy as real ones.
func large(name string) string {
	var yaml strings.Builder
	yaml.WriteString("course: {id: large, name: " + name + "}\nconcepts:\n")
	sentence := "The current through a resistor is the **voltage** across it divided by its resistance. "
	for i := range 300 {
		fmt.Fprintf(&yaml, "  - id: c%d\n    name: Concept %[1]d\n    instruction: %s\n", i, strings.Repeat(sentence, 8))
		if i > 0 {
			fmt.Fprintf(&yaml, "    prerequisites: [c%d]\n", i/2)
		}
		yaml.WriteString("    problems:\n")
		for p := i; p < 1000; p += 300 {
			fmt.Fprintf(&yaml, "      - id: p%d\n        type: multiple_choice\n        question: %s\n        explanation: %[2]s\n", p, sentence)
			yaml.WriteString("        options: [The first option, The second option, The third option, The last]\n        correct: 1\n")
		}
	}
	return yaml.String()
}

// BenchmarkSaveToChange times from the start of a save to the call of changed.
func BenchmarkSaveToChange(b *testing.B) {
	for _, c := range []struct{ name, ending string }{{"good", ""}, {"broken", "   name: misplaced\n"}} {
		b.Run(c.name, func(b *testing.B) {
			w := watch(b, files{"large.yaml": large("First")}, ".")
			var times []time.Duration
			for b.Loop() {
				saved := strings.Repeat("\n", 1+len(times)%2) + large("Next") + c.ending
				start := time.Now()
				w.write("large.yaml", saved)
				shelf := w.next()
				times = append(times, time.Since(start))
				if shelf.Course("large").ProblemCount() != 1000 || (len(shelf.Findings) == 0) != (c.ending == "") {
					b.Fatal(shelf.Findings)
				}
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(times[len(times)*95/100].Seconds()*1000, "p95-ms")
		})
	}
}
