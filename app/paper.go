package app

import (
	"foothold/app/datasheets"
	"foothold/app/homework"
	"foothold/app/printing"
	"foothold/app/reports"
)

type paperArea struct {
	Homework   homework.Homework
	DataSheets datasheets.DataSheets
	Reports    reports.Reports
}

func (r *Records) openPaper(p parts) {
	press := printing.Press{Prefs: p.prefs}
	r.Homework = homework.Homework{Ledger: r.Ledger, Catalog: r.Catalog, Lessons: r.Lessons, Press: press, Entropy: p.config.Entropy}
	r.DataSheets = datasheets.DataSheets{Ledger: r.Ledger, Catalog: r.Catalog, Press: press}
	r.Reports = reports.Reports{
		Ledger: r.Ledger, Progress: r.Progress, Behaviours: r.Behaviours, Goals: r.Goals, Press: press, Instructor: p.config.Instructor,
	}
}
