package main

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/epitome/epitome/summarize"
	"github.com/epitome/epitome/summarize/render"
)

func (o *options) write(stdout io.Writer, summary summarize.Summary) error {
	if o.pagePath == "-" {
		return o.page().Write(stdout, summary)
	}
	if o.pagePath != "" {
		if err := o.page().Save(o.pagePath, summary); err != nil {
			return fmt.Errorf("-html: %w", err)
		}
	}
	if o.json {
		if !o.explain {
			summary.Passages = slices.Clone(summary.Passages)
			for i := range summary.Passages {
				summary.Passages[i].Explanation = nil // They were for the page.
			}
		}
		return render.JSON(stdout, summary)
	}
	summary.Skipped = nil // Standard error has had them.
	switch {
	case o.markdown:
		return render.Markdown(stdout, summary)
	case o.explain:
		return render.Explanations(stdout, summary)
	}
	return render.Text(stdout, summary)
}

func (o *options) page() render.Page {
	title := ""
	if part := o.request.Statement.Title; part != nil {
		title = part.Text
	}
	return render.Page{Title: cmp.Or(title, o.request.Query)}
}

// checkPage protects a document from "-html article.html", typed to summarize it.
func (o *options) checkPage() error {
	info, err := os.Stat(o.pagePath)
	if o.pagePath != "-" && err == nil && info.Mode().IsRegular() && info.Size() > 0 && !isOurPage(o.pagePath) {
		return fmt.Errorf("-html would overwrite %s, which this program did not write; name another file, or remove it first", o.pagePath)
	}
	return nil
}

func isOurPage(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	head, err := io.ReadAll(io.LimitReader(file, 512))
	return err == nil && bytes.Contains(head, []byte(`<meta name="generator" content="Epitome">`))
}
