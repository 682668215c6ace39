// A Mermaid flowchart as a graph file. docs/charts.md describes what each mark becomes.
#ifndef ROLLMAP_FORMAT_CHART_READ_H
#define ROLLMAP_FORMAT_CHART_READ_H

#include "parse/document.h"

// The document that a graph file of the same rooms would give, whose nodes point into the chart.
Document *read_chart(const Source *source, Warnings *warnings, GError **error);

#endif
