package xlsx

import (
	"bufio"
	"bytes"
	"regexp"

	"github.com/xuri/excelize/v2"
)

// Survey is what must be known of a sheet before its rows are read.
type Survey struct {
	Rows int

	sheet  *Sheet
	merges map[int][]merge // by their top row
}

// merge is the first column of cells that were merged over several rows.
type merge struct {
	column, bottom int
	text           string
}

var mergedCells = regexp.MustCompile(`mergeCell\s+ref=["'](\w+):(\w+)`)

// Survey searches the sheet without parsing it, which is several times quicker.
// A sheet lists its merged cells after its rows.
func (s *Sheet) Survey() (*Survey, error) {
	content, err := s.book.open(s.part)
	if err != nil {
		return nil, err
	}
	defer content.Close()
	survey, pieces := &Survey{sheet: s, merges: map[int][]merge{}}, bufio.NewScanner(content)
	pieces.Buffer(make([]byte, bufio.MaxScanTokenSize), 0)
	for pieces.Split(wholeTags); pieces.Scan(); {
		piece := pieces.Bytes()
		survey.Rows += bytes.Count(piece, []byte("/row>")) + bytes.Count(piece, []byte(":row>"))
		for _, corners := range mergedCells.FindAllSubmatch(piece, -1) {
			column, top, _ := excelize.CellNameToCoordinates(string(corners[1]))
			if _, bottom, _ := excelize.CellNameToCoordinates(string(corners[2])); top > 0 && bottom > top {
				survey.merges[top] = append(survey.merges[top], merge{column: column, bottom: bottom})
			}
		}
	}
	return survey, pieces.Err()
}

// wholeTags cuts XML anywhere but in a short tag.
func wholeTags(data []byte, atEOF bool) (int, []byte, error) {
	const short = 100
	end := bytes.LastIndexByte(data, '<')
	if atEOF || end < 0 || len(data)-end > short {
		end = len(data)
	}
	if end == 0 {
		return 0, nil, nil
	}
	return end, data[:end], nil
}
