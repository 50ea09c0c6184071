package experiment

import (
	"io"

	"github.com/epitome/epitome/internal/atomicfile"
)

// Save writes a report to a file. If that fails, an older file stays as it was.
//
//	err := experiment.Save("report.html", report.WriteHTML)
func Save(path string, write func(io.Writer) error) error { return atomicfile.Output(path, write) }
