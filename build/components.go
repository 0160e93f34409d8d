package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
)

// npmPackage finds the innermost package in the path of a source file.
var npmPackage = regexp.MustCompile(`^(?:.*/)?node_modules/(?:@[^/]+/)?[^/]+`)

// notices are the terms of everything of others' that is compiled into b.
func (p *project) notices(b binary) ([]byte, error) {
	all := components{}
	if err := errors.Join(p.findGoComponents(all, b), p.findNodeComponents(all)); err != nil {
		return nil, err
	}
	return all.notices()
}

type goPackage struct {
	Dir        string
	EmbedFiles []string
	Module     *struct {
		Path, Version, Dir string
		Main               bool
	}
}

// findGoComponents lists packages with b's own tags and platform, as the compiler saw them.
func (p *project) findGoComponents(all components, b binary) error {
	list := p.command("go", "list", "-deps", "-json=Dir,EmbedFiles,Module", "-tags", b.tags, ".")
	listed, err := output(withEnv(list, p.compilerEnv(b)...))
	if err != nil {
		return err
	}
	for stream := json.NewDecoder(strings.NewReader(listed)); stream.More(); {
		var pkg goPackage
		if err := stream.Decode(&pkg); err != nil {
			return err
		}
		switch module := pkg.Module; {
		case module == nil:
			all.use("Go's standard library", p.goLicenceFolder(), "")
		case module.Main:
			findBorrowedFiles(all, pkg)
		default:
			all.use(module.Path+" "+module.Version, module.Dir, pkg.Dir)
		}
	}
	return nil
}

// goLicenceFolder allows for distributions that move the licence out of GOROOT.
func (p *project) goLicenceFolder() string {
	if terms, _ := termsIn(p.goEnv.Root); len(terms) > 0 {
		return p.goEnv.Root
	}
	return filepath.Join(p.goEnv.Root, "src", "vendor", "golang.org", "x", "text") // which has the same one
}

// findBorrowedFiles takes an embedded folder with credits, such as a course, to hold the work of others.
func findBorrowedFiles(all components, pkg goPackage) {
	for _, credits := range pkg.EmbedFiles {
		if path.Base(credits) != "CREDITS.md" {
			continue
		}
		folder := path.Dir(credits)
		for _, name := range pkg.EmbedFiles {
			if strings.HasPrefix(name, folder+"/") {
				all.use("Pictures and sounds in "+folder, filepath.Join(pkg.Dir, folder), filepath.Join(pkg.Dir, path.Dir(name)))
			}
		}
	}
}

// findNodeComponents reads the list of bundled sources that frontend/vite.config.ts has Vite write.
func (p *project) findNodeComponents(all components) error {
	sources, err := os.ReadFile(p.path("frontend/dist/sources.txt"))
	if err != nil {
		return err
	}
	seen := map[string]bool{}
	for source := range strings.Lines(string(sources)) {
		root := p.path("frontend/" + npmPackage.FindString(strings.TrimSpace(source)))
		if seen[root] {
			continue
		}
		seen[root] = true
		var about struct{ Name, Version string }
		manifest, err := os.ReadFile(filepath.Join(root, "package.json"))
		if err == nil {
			err = json.Unmarshal(manifest, &about)
		}
		if err != nil {
			return fmt.Errorf("reading the package in %s: %w", root, err)
		}
		all.use(about.Name+" "+about.Version+" (npm)", root, "")
		if about.Name == "katex" { // its fonts have another licence than its code, and the package leaves that out
			all.use("KaTeX's fonts", p.path("build/licences/katex-fonts"), "")
		}
	}
	return nil
}
