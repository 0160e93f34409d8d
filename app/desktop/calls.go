package desktop

import (
	"foothold/app"
	"foothold/app/authoring/studio"
	"foothold/app/courses/catalog"
	"foothold/app/modelling/misconceptions"
	"foothold/app/modelling/models"
	"foothold/app/records/backfill"
	"foothold/app/records/corrections"
	"foothold/app/records/ledger"
	"foothold/app/records/people"
	"foothold/app/records/progress"
	"foothold/app/sharing/backup"
	"foothold/app/sharing/erase"
	"foothold/app/sharing/keys"
	"foothold/app/sharing/merge"
	"foothold/app/sharing/reports"
	"foothold/app/sharing/transfer"
	"foothold/app/therapy/behaviours"
	"foothold/app/therapy/charts"
	"foothold/app/therapy/datasheets"
	"foothold/app/therapy/notes"
	"foothold/app/therapy/observers"
	"foothold/app/therapy/programs"
	"foothold/app/therapy/visit"
	"foothold/app/tutoring/calls"
	"foothold/app/tutoring/exams"
	"foothold/app/tutoring/goals"
	"foothold/app/tutoring/homework"
	"foothold/app/tutoring/lessons"
	"foothold/app/tutoring/placement"
	"foothold/app/tutoring/practice"
	"foothold/app/tutoring/school"
	"foothold/engine/content/program"
)

// everyCall is all that the frontend can call, under the names that it uses: people.list, and so on.
// declare.go explains the kinds of call, and supply.go the parameters that the frontend does not send.
func everyCall() map[string]group {
	return map[string]group{
		"shell": {
			"status":        read((*host).status),
			"showOwn":       write((*host).showOwn),
			"showSample":    write((*host).showSample),
			"setUnsaved":    write((*host).setUnsaved),
			"setInstructor": write((*app.Home).SetInstructor).announcing(app.Settings),
			"setTeaching":   write((*app.Home).SetTeaching).announcing(app.Settings),
			"setTheme":      write(setTheme).announcing(app.Settings),
			"verify":        aside((*ledger.Ledger).Verify),
			"cancelTask":    aside((*host).cancelTask),
			"openLink":      aside(openLink),
		},

		// Records
		"people": {
			"list":      read(people.People.List, app.Roster),
			"add":       write(people.People.Add),
			"rename":    write(people.People.Rename),
			"setLocale": write(people.People.SetLocale),
			"archive":   write(people.People.Archive),
			"enrol":     write(people.People.Enrol),
			"leave":     write(people.People.Leave),
		},
		"progress": {
			"cards":      readLearner(progress.Progress.Cards),
			"learner":    readLearner(progress.Progress.Learner),
			"history":    readLearner(progress.Progress.History),
			"transcript": readLearner(progress.Progress.Transcript),
			"concept":    readLearner(progress.Progress.Concept),
		},
		"corrections": {
			"override": write(corrections.Corrections.Override),
			"amend":    write(corrections.Corrections.Amend),
			"rejudge":  write(corrections.Corrections.Rejudge),
			"redate":   write(corrections.Corrections.Redate),
			"reassign": write(corrections.Corrections.Reassign),
		},
		"sheets": {
			"desk":       readLearner(backfill.Sheets.Desk),
			"groupsOn":   readLearner(backfill.Sheets.GroupsOn),
			"schoolDesk": readLearner(backfill.Sheets.SchoolDesk),
			"save":       write(backfill.Sheets.Save),
			"undo":       write(backfill.Sheets.Undo),
		},

		// Courses and authoring
		"courses": {
			"library":      read((*studio.Studio).Library, app.Courses),
			"outline":      read((*studio.Studio).Outline, app.Courses),
			"addFolder":    write((*catalog.Folders).AddPath).announcing(app.Courses),
			"removeFolder": write((*catalog.Folders).RemovePath).announcing(app.Courses),
			"chooseFolder": aside((*host).chooseCourseFolder),
		},
		"studio": {
			"warnings":      read((*studio.Studio).Warnings, app.Courses),
			"excerpt":       read((*studio.Studio).Excerpt, app.Courses),
			"contents":      read((*studio.Studio).Contents, app.Courses),
			"preview":       read((*studio.Studio).Preview, app.Courses),
			"reroll":        read((*studio.Studio).Reroll, app.Courses),
			"read":          read((*studio.Studio).Read, app.Courses),
			"tryAnswer":     read((*studio.Studio).Try, app.Courses),
			"mistakes":      read((*studio.Studio).Mistakes),
			"usage":         read((*host).usage),
			"usualPlace":    read(usualPlace),
			"previewRemark": read(corrections.Corrections.PreviewRemark),
			"remark":        write(corrections.Corrections.Remark),
			"runImport":     write((*studio.Studio).Import).announcing(app.Courses),
			"create":        write((*studio.Studio).Create).announcing(app.Courses),
			"copy":          write((*host).copyCourse).announcing(app.Courses),
			"previewImport": aside((*studio.Studio).PreviewImport),
			"edit":          aside((*studio.Studio).Edit),
			"saveSchema":    aside((*studio.Studio).SaveSchema),
			"recheck":       aside((*catalog.Folders).Recheck),
			"choosePlace":   aside((*host).choosePlace),
			"chooseBank":    aside((*host).chooseBank),
		},

		// Modelling
		"models": {
			"overview":   read((*models.Models).Overview),
			"parameters": read((*models.Models).Parameters),
			"report":     read((*models.Models).Report),
			"simulate":   read((*models.Models).Simulate),
			"accept":     write((*models.Models).Accept),
			"revert":     write((*models.Models).Revert),
			"fit":        aside((*models.Models).Fit),
		},
		"misconceptions": {
			"page":           readLearner((*misconceptions.Misconceptions).Page),
			"answer":         read((*misconceptions.Misconceptions).Answer), // these two draw on every learner's labels
			"labels":         read((*misconceptions.Misconceptions).Labels),
			"queue":          read((*misconceptions.Misconceptions).Queue),
			"shared":         read((*misconceptions.Misconceptions).Shared),
			"imported":       read((*misconceptions.Misconceptions).Imported, app.Courses, app.Labels),
			"explain":        write((*misconceptions.Misconceptions).Explain),
			"label":          write((*misconceptions.Misconceptions).Label),
			"unlabel":        write(unlabel),
			"importLabels":   write((*misconceptions.Misconceptions).Import),
			"removeImported": write((*misconceptions.Misconceptions).RemoveImported),
			"previewImport":  aside((*misconceptions.Misconceptions).PreviewImport),
			"chooseImport":   aside((*host).chooseLabels),
			"exportLabels":   aside((*host).exportLabels),
		},

		// Therapy
		"visits": {
			"programs":       readLearner(visit.Visits.Programs),
			"trends":         readLearner(visit.Visits.Trends),
			"media":          readLearner(visit.Visits.Media),
			"start":          write(visit.Visits.Start),
			"resume":         write(visit.Visits.Resume),
			"pad":            write(visit.Visits.Pad),
			"score":          write(visit.Visits.Score),
			"undo":           write(visit.Visits.Undo),
			"withdraw":       write(withdraw),
			"withdrawFrom":   write(visit.Visits.Withdraw),
			"endBreak":       write(visit.Visits.EndBreak),
			"pick":           write(visit.Visits.Pick),
			"board":          write(visit.Visits.Board),
			"choose":         write(visit.Visits.Choose),
			"changePhases":   write(visit.Visits.ChangePhases),
			"overridePrompt": write(visit.Visits.OverridePrompt),
			"finish":         write(visit.Visits.Finish),
			"lock":           write((*host).lockForChild),
		},
		"behaviours": {
			"charts":  readLearner(behaviours.Behaviours.Charts),
			"define":  write(behaviours.Behaviours.Define),
			"discard": write(behaviours.Behaviours.Discard),
			"watch":   write(behaviours.Behaviours.Watch),
			"pulse":   write(behaviours.Behaviours.Pulse),
			"pause":   write(behaviours.Behaviours.Pause),
			"leave":   write(behaviours.Behaviours.Leave),
			"tap":     write(behaviours.Behaviours.Tap),
			"undo":    write(behaviours.Behaviours.Undo),
			"explain": write(behaviours.Behaviours.Explain),
		},
		"observers": {
			"counts":     readLearner(observers.Observers.Counts),
			"trials":     readLearner(observers.Observers.Trials),
			"saveCounts": write(observers.Observers.SaveCounts),
			"saveTrials": write(observers.Observers.SaveTrials),
		},
		"charts": {
			"target":  readLearner(charts.Charts.Target),
			"saveSvg": aside((*host).saveSVG),
			"savePng": aside((*host).savePNG),
		},
		"notes": {
			"book":    readLearner(notes.Notes.Book),
			"session": write(notes.Notes.Session), // takes its turn, so that it sees the session's last trial
			"keep":    write(notes.Notes.Keep),
			"sign":    write(notes.Notes.Sign),
			"amend":   write(notes.Notes.Amend),
		},
		"editor": {
			"list":        readLearner(listPrograms),
			"start":       read(startProgram),
			"suit":        read(program.Settings.For),
			"review":      read((*programs.Editor).Review),
			"open":        write((*programs.Editor).Open),
			"copy":        write(copyProgram),
			"add":         write((*programs.Editor).Add),
			"addSound":    write((*programs.Editor).AddSound),
			"save":        write((*host).saveProgram),
			"remove":      write((*host).removeProgram),
			"discard":     write((*programs.Editor).Discard),
			"chooseMedia": aside((*host).chooseMedia),
			"runExport":   aside((*host).exportProgram),
		},
		"tunings": {
			"open":   readLearner(programs.Tunings.Open),
			"review": readLearner(programs.Tunings.Review),
			"save":   write(programs.Tunings.Save),
		},

		// Tutoring
		"practice": {
			"read":        readLearner(practice.Practice.Read),
			"modelAnswer": readLearner(practice.Practice.ModelAnswer),
			"start":       write(practice.Practice.Start),
			"repair":      write(repair),
			"resume":      write(practice.Practice.Resume),
			"switchTo":    write(practice.Practice.Switch),
			"carryOn":     write(practice.Practice.CarryOn),
			"guide":       write(practice.Practice.Guide),
			"answer":      write(practice.Practice.Answer),
			"hint":        write(practice.Practice.Hint),
			"score":       write(practice.Practice.Score),
			"revise":      write(practice.Practice.Revise),
			"undo":        write(practice.Practice.Undo),
			"help":        write(practice.Practice.Help),
			"finish":      write(practice.Practice.Finish),
		},
		"placements": {
			"offer":     readLearner((*placement.Placements).Offer),
			"resume":    read((*placement.Placements).Resume), // these three draw on other learners' placements
			"read":      read((*placement.Placements).Read),
			"result":    read((*placement.Placements).Result),
			"start":     write((*placement.Placements).Start),
			"answer":    write((*placement.Placements).Answer),
			"undo":      write((*placement.Placements).Undo),
			"markSlip":  write((*placement.Placements).MarkSlip),
			"setTiming": write((*placement.Placements).SetTiming),
			"overrule":  write(overrule),
			"accept":    write((*placement.Placements).Accept),
			"discard":   write((*placement.Placements).Discard),
			"forecast":  aside((*placement.Placements).Forecast),
		},
		"lessons": {
			"attention": read((*progress.Dashboard).Attention),
			"plan":      readLearner(planToday),
			"planOn":    readLearner(planOn),
			"choices":   readLearner(lessons.Lessons.Choices),
			"running":   readLearner(lessons.Lessons.Running),
			"summary":   readLearner(lessons.Lessons.Summary),
			"prepare":   write(lessons.Lessons.Prepare),
			"replan":    write(lessons.Lessons.Replan),
			"review":    write(review),
			"start":     write(lessons.Lessons.Start),
			"next":      write(lessons.Lessons.Next),
		},
		"goals": {
			"outlooks": readLearner(goals.Goals.Outlooks),
			"preview":  readLearner(goals.Goals.Preview),
			"set":      write(goals.Goals.Set),
			"close":    write(goals.Goals.Close),
		},
		"exams": {
			"board":  readLearner((*exams.Exams).Board),
			"resume": readLearner((*exams.Exams).Resume),
			"read":   readLearner((*exams.Exams).Read),
			"result": readLearner((*exams.Exams).Result),
			"start":  write((*exams.Exams).Start),
			"answer": write((*exams.Exams).Answer),
			"spend":  write((*exams.Exams).Spend),
			"skip":   write((*exams.Exams).Skip),
			"undo":   write((*exams.Exams).Undo),
			"handIn": write((*exams.Exams).HandIn),
			"giveUp": write((*exams.Exams).GiveUp),
			"reopen": write((*exams.Exams).Reopen),
		},
		"school": {
			"topics": readLearner(school.School.Topics),
			"add":    write(school.School.Add),
			"rename": write(school.School.Rename),
			"remove": write(school.School.Remove),
		},
		"calls": {
			"queue":   read(calls.Calls.Queue),
			"mistake": readLearner(calls.Calls.Mistake),
			"decide":  write(calls.Calls.Decide),
		},

		// Paper and sharing
		"paper": {
			"topics":        readLearner(homework.Homework.Topics),
			"worksheets":    readLearner(homework.Homework.List),
			"draft":         readLearner(reports.Reports.Draft),
			"sheetPrograms": readLearner(datasheets.DataSheets.Programs),
			"grid":          read(homework.Homework.Grid),
			"discard":       write(homework.Homework.Discard),
			"mark":          write(homework.Homework.Mark),
			"issue":         aside((*host).issueWorksheet),
			"reprint":       aside((*host).reprintWorksheet),
			"report":        aside((*host).printReport),
			"dataSheet":     aside((*host).printDataSheet),
			"open":          aside(openPDF),
		},
		"transfer": {
			"sheets":          read(transfer.SheetsOf),
			"imports":         read((*host).pastImports),
			"runImport":       write(transfer.Imports.Run).announcing(app.Everything), // a file can bring courses too
			"undoImport":      write(transfer.Imports.Undo),
			"restoreImport":   write(transfer.Imports.Restore),
			"setImportCourse": write(transfer.Imports.SetCourse),
			"preview":         aside(transfer.Imports.Preview),
			"chooseImport":    aside((*host).chooseTrials),
			"runExport":       aside((*host).export),
		},
		"safekeeping": {
			"shelf":              read((*backup.Backups).Shelf, app.Backups),
			"unconfirmedCode":    read(keys.Keys.UnconfirmedCode),
			"erasure":            read(erase.Eraser.Erasure),
			"look":               read(backup.Restorer.Look),
			"preview":            read((*host).previewBackup),
			"newestGood":         read((*host).newestGoodBackup),
			"lock":               write((*host).sleep),
			"unlock":             write((*host).wake),
			"confirmCode":        write((*host).confirmCode),
			"goWithout":          write(keys.Choices.GoWithout).announcing(app.Settings),
			"setLockMinutes":     write(keys.Choices.SetLockMinutes).announcing(app.Settings),
			"leaveEarlierCopies": write(backup.SecondCopy.LeaveEarlierCopies).announcing(app.Backups),
			"dropSecondFolder":   write(dropSecondFolder).announcing(app.Backups),
			"restore":            write((*host).restore),
			"protect":            rework(protect),
			"merge":              rework(merge.Merger.Merge),
			"join":               rework(merge.Merger.Join),
			"erase":              rework(erase.Eraser.Erase),
			"eraseNote":          rework(erase.Eraser.EraseNote),
			"backUp":             aside(backUp).announcing(app.Backups),
			"keepCopying":        aside(backup.SecondCopy.KeepCopying).announcing(app.Backups),
			"chooseSecondFolder": aside((*host).chooseSecondFolder).announcing(app.Backups),
			"chooseFile":         aside((*host).chooseBackup),
			"pack":               aside((*host).pack),
			"print":              aside((*host).print),
		},
	}
}
